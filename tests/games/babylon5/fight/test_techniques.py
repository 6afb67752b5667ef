"""An artist rolls 28 + dice and does 2 + 1d2 with fists; the other side rolls 20 + dice."""

import pytest

from tests.games.babylon5.fight.table import Fight, artist, person, roll, rolls

GOOD_BLOW = (3, 3, 3, 3)
GOOD_DEFENSE = (3, 3, 3, 3)
WORKS, FAILS = (8,), (1, 2)


def striking(rules, *techniques, foe=None, settings=None, **sheet):
    sides = (artist("a", *techniques, **sheet), person("b", **foe or {}))
    return Fight.begun(rules, *sides, **settings or {})


def defending(rules, technique, *faces):
    fight = Fight.begun(rules, person("a"), artist("b", technique))
    return fight, fight.attack("b", *faces, defense="parry", uses=[technique])


def hit(fight, technique, *faces):
    return fight.attack("b", *faces, defense="parry", techniques=[technique])


@pytest.mark.parametrize(("dice", "fatigue"), [(WORKS, 4 + 3), (FAILS, 4)])
def test_increased_damage(rules, dice, fatigue):
    fight = striking(rules, "increased-damage-hit")
    hit(fight, "increased-damage-hit", *GOOD_BLOW, *dice, 2)
    assert fight.sheet("b")["fatigue"] == fatigue


def test_flat_hit(rules):
    fight = striking(rules, "flat-hit", armedArt=True, weapons=["knife"])
    fight.attack("b", 3, 3, 3, 3, *WORKS, 1, defense="dodge", techniques=["flat-hit"])
    assert (fight.sheet("b")["wounds"], fight.sheet("b")["fatigue"]) == (0, 2 + 2)


@pytest.mark.parametrize(("die", "dropped"), [(8, ["knife"]), (7, [])])
def test_disarm_needs_a_good_roll(rules, die, dropped):
    fight = striking(rules, "disarm", foe={"weapons": ["knife"]})
    hit(fight, "disarm", *GOOD_BLOW, die)
    assert (fight.sheet("b")["dropped"], fight.sheet("b")["fatigue"]) == (dropped, 0)


def test_nerve_strike_lasts_until_the_fight_ends(rules):
    fight = striking(rules, "nerve-strike")
    hit(fight, "nerve-strike", *GOOD_BLOW, *WORKS, 2)
    fight.set("b", "babylon5.wounds", 4)
    check = {"actor": "b", "check": {"characteristic": "wits"}}
    assert roll(fight.act(5, **check), "check")["total"] == 25 - 2 * 2
    fight.do(finish={})
    assert roll(fight.act(5, **check), "check")["total"] == 25 - 2


def test_jump_kick_gives_up_the_next_initiative_only(rules):
    fight = striking(rules, "jump-kick")
    hit(fight, "jump-kick", *WORKS, *GOOD_BLOW, 2)
    assert fight.sheet("b")["fatigue"] == 4 + 4
    fight.end_turn()
    assert fight.order() == ["b", "a"]
    fight.end_turn()
    fight.end_turn()
    assert fight.order() == ["a", "b"]


def test_multiple_attack_weakens_each_further_blow(rules):
    fight = striking(rules, "multiple-attack")
    hit(fight, "multiple-attack", 3, *GOOD_BLOW, 2)
    fight.attack("b", 2, 2)
    assert fight.sheet("b")["fatigue"] == 4 + (4 - 2)
    assert fight.why_not(attack={"targetId": "b"}) == "NO_ACTION_LEFT"


def test_rapid_strike(rules):
    fight = striking(rules, "rapid-strike")
    assert len(rolls(hit(fight, "rapid-strike", *GOOD_BLOW, *WORKS, 2, 2, 2))) == 2
    assert fight.sheet("b")["fatigue"] == 4 + 4


def test_blind_fighting_and_the_cost_of_a_second_technique(rules):
    both = ["blind-fighting", "disarm"]
    fight = striking(rules, *both, settings={"darkness": 5})
    events = fight.attack("b", *WORKS, *GOOD_BLOW, 2, defense="parry", techniques=both)
    assert roll(events)["margin"] == 8 + 5
    uses = [each["babylon5"]["technique"] for each in events if each["kind"] == "technique"]
    assert [use["roll"]["difficulty"] for use in uses] == [32, 32]


def test_a_hold_stops_a_move_until_it_is_broken(rules):
    fight, _ = defending(rules, "block-hold", *GOOD_DEFENSE, *WORKS)
    fight.end_turn()
    assert fight.why_not(move={"position": 5}) == "HELD"
    fight.act(4, 4, 3, 3, breakFree={})
    assert fight.sheet("a")["heldById"] == ""


@pytest.mark.parametrize(("dice", "order"), [(WORKS, ["b", "a"]), (FAILS, ["a", "b"])])
def test_enhanced_defense(rules, dice, order):
    fight, _ = defending(rules, "enhanced-defense", *GOOD_DEFENSE, *dice)
    fight.end_turn()
    assert fight.order() == order


def test_hard_block_returns_a_quarter(rules):
    fight, _ = defending(rules, "hard-block", *GOOD_DEFENSE, *WORKS, 2)
    assert fight.sheet("a")["fatigue"] == 1


def test_parry_attack(rules):
    fight, events = defending(rules, "parry-attack", *GOOD_DEFENSE, *WORKS, 2, 2)
    assert [each["total"] for each in rolls(events)] == [26, 30]
    assert fight.sheet("a")["fatigue"] == 4


def test_pull_off_balance_leaves_only_a_weaker_defence(rules):
    fight, _ = defending(rules, "pull-off-balance", *GOOD_DEFENSE, *WORKS)
    fight.end_turn()
    assert fight.current() == "b"
    events = fight.attack("a", 2, 2, 9, 9, defense="parry")
    assert roll(events, "defense")["total"] == 20 - 3 + 18


def test_multiple_defense(rules):
    fight, _ = defending(rules, "multiple-defense", 3, *GOOD_DEFENSE)
    again = {"attack": {"targetId": "b"}, "force": True, "answers": [("defense", "parry")]}
    assert rolls(fight.act(*GOOD_DEFENSE, **again), "defense")
    assert not rolls(fight.act(2, **again), "defense")


def test_absorb_blow_eases_the_endurance_rolls(rules):
    gunman = person("a", weapons=["coleman-22"], skills={"ranged-combat": 14})
    fight = Fight.begun(rules, gunman, artist("b", "absorb-blow"))
    fight.attack("b", 8, 2, 2, 1, *WORKS)
    (endured,) = (e["babylon5"]["endure"] for e in fight.end_turn(2) if e["kind"] == "endure")
    assert (endured["roll"]["difficulty"], endured["canAct"]) == (26 - 5, True)
