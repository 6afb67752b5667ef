"""Cards, surprise, swaps and the pools of Luck and Karma."""

from collections import Counter

import pytest

from tests.games.fallout.fight.wasteland import Wasteland, at, dice, foe, hero, kinds, toward


def trio(rules, **fight):
    return Wasteland.fight(rules, hero("a"), foe("b"), foe("c"), **fight)


def drawn(events, who):
    return [d["face"] for e in events for d in e.get("dice", []) if d["owner"] == who]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("sheet", "keeps"), [({"doses": [{"drug": "jet"}]}, min), ({"vats": True}, max)]
)
def test_jet_keeps_the_better_of_two_cards_and_vats_the_worse(rules, sheet, keeps, seed):
    rules.seed = f"cards {seed}"
    gm = Wasteland.meet(rules, hero(**sheet), foe())
    deck = list(range(1, 11))
    cards = [deck.pop(face - 1) for face in drawn(gm.play(start={}), "ada")]
    assert len(cards) == 2
    assert dict(gm.cards)["ada"] == keeps(cards)


def test_jet_and_vats_cancel_out(rules):
    gm = Wasteland.meet(rules, hero(vats=True, doses=[{"drug": "jet"}]), foe())
    assert len(drawn(gm.play(start={}), "ada")) == 1


@pytest.mark.parametrize("others", [9, 14])
def test_cards_never_repeat(rules, others):
    crowd = [foe(f"f{n}") for n in range(others)]
    gm = Wasteland.meet(rules, *crowd, hero(doses=[{"drug": "jet"}]))
    gm.play(start={})
    assert len({card for _, card in gm.cards}) == others + 1


def test_a_monster_of_speed_two_has_two_whole_turns(rules):
    gm = Wasteland.fight(rules, foe(creature="yao guai"), hero(chosenCard=10, health=9))
    assert Counter(who for who, _ in gm.cards) == {"bo": 2, "ada": 1}
    for _ in range(2):
        gm.act([4], dice(8), attack=at("ada"))
        assert gm.why_not(attack=at("ada")) == "NO_ACTION_LEFT"
        gm.end_turn()
    assert gm.current == "ada"


def test_a_group_keeps_its_card_when_its_first_member_dies(rules):
    pack = [foe(name, creature="mongrel dog", group="pack", chosenCard=5) for name in ("x", "y")]
    gm = Wasteland.fight(rules, hero(), *pack)
    gm.set("x", "fallout.health", 0)
    gm.end_turn()
    assert (gm.current, dict(gm.cards)["y"]) == ("y", 5)


def test_a_round_does_not_open_on_the_dead(rules):
    gm = Wasteland.fight(rules, foe("x"), hero(), foe())
    gm.set("x", "fallout.dead", True)
    gm.next_round()
    assert gm.current == "ada"


def test_the_current_combatant_can_be_removed_and_another_can_join(rules):
    gm = Wasteland.fight(rules, foe("x", engagedIds=["ada"]), hero(), foe())
    gm.do(removeCombatant={"combatantId": "x"})
    assert (gm.current, gm.sheet("ada")["engagedIds"]) == ("ada", [])
    gm.do(addCombatant=foe("late", chosenCard=9))
    assert gm.cards == [("ada", 2), ("bo", 3), ("late", 9)]


def test_a_swap_makes_the_other_act_at_once_and_not_swap_again(rules):
    gm = trio(rules)
    gm.act(swap=at("c"))
    assert gm.current == "c"
    assert gm.why_not(swap=at("b")) == "ALREADY_SWAPPED"
    gm.end_turn()
    assert gm.current == "b"
    assert gm.why_not(swap=at("c")) == "TURN_HAS_PASSED"
    gm.end_turn()
    assert gm.current == "a"


def test_a_swap_comes_before_any_action(rules):
    gm = trio(rules)
    gm.act(dropProne={})
    assert gm.why_not(swap=at("c")) == "ALREADY_ACTED"


def test_a_turn_put_off_by_a_swap_has_one_death_roll(rules):
    gm = Wasteland.fight(rules, foe("x"), hero(injuries=[{"roll": 61}]), foe())
    gm.end_turn([6])
    gm.act(swap=at("bo"))
    assert "death-roll" not in kinds(gm.end_turn())
    assert gm.current == "ada"


def test_karma_takes_a_card_that_has_been_played(rules):
    gm = trio(rules, karma=1)
    gm.end_turn()
    gm.act(actor="c", karmaSwap=at("a"))
    assert (gm.karma, gm.why_not("b", karmaSwap=at("a"))) == (0, "NO_KARMA")
    gm.next_round()
    assert gm.cards == [("c", 1), ("b", 2), ("a", 3)]


def test_a_sneak_attack_picks_its_card_adds_three_dice_and_is_not_parried(rules):
    gm = Wasteland.meet(rules, hero(weapons=["knife"]), foe(weapons=["knife"]))
    gm.act([6], actor="ada", sneak=at("bo", intoContact=True))  # Agility 3 - 2
    gm.play(start={})
    assert gm.cards[0] == ("ada", 1)
    gm.act(dice(7), attack=at("bo"), defense="parry")
    gm.next_round()
    gm.act(dice(4), dice(4), attack=at("bo"), defense="parry")


def test_a_failed_approach_gets_no_second_chance(rules):
    gm = Wasteland.meet(rules, hero(), foe())
    gm.act(dice(3), actor="ada", sneak=at("bo"))
    assert "chosenCard" not in gm.sheet("ada")
    assert gm.why_not("ada", sneak=at("bo")) == "ONE_CHANCE"


def test_those_who_miss_an_ambush_draw_the_last_cards(rules):
    gm = Wasteland.meet(rules, hero("a"), hero("b"), hero("c"), foe())
    gm.act([2], [6], [2], actor="bo", ambush={"wellPrepared": True})
    gm.play(start={})
    assert {dict(gm.cards)[who] for who in "ac"} == {9, 10}


@pytest.mark.parametrize(("sneaks", "health"), [(True, 3), (False, 4)])
def test_a_mole_rat_strikes_before_the_cards(rules, sneaks, health):
    gm = Wasteland.meet(rules, hero(), foe(creature="mole rat"))
    attack = ([3], dice(7, sixes=1)) if sneaks else ()
    gm.play(dice(6, sixes=1 + sneaks), dice(3, sixes=1), *attack, start={})
    assert gm.health("ada") == health


def test_a_turret_surprises_those_who_fail_to_see_it(rules):
    gm = Wasteland.meet(rules, hero(), foe(creature="turret"))
    gm.play(dice(3), start={})
    assert gm.cards[-1] == ("ada", 10)
    assert gm.why_not(move=toward("ada")) == "IMMOBILE"


def test_a_double_click_pushes_once_and_gives_one_karma(rules):
    gm = Wasteland.fight(rules, hero(), foe())
    player = gm.seat("player", "ada")
    asked = player.do(fallout={"check": {"skill": "speech"}}, faces=dice(3))["encounter"]
    push = next(
        o["command"]
        for o in asked["offers"]
        if o["command"].get("answer", {}).get("option") == "push"
    )
    click = push | {"faces": dice(3, sixes=1)}
    first = player.do(**click, requestId="click")
    assert player.do(**click, requestId="click")["events"] == first["events"]
    assert player.refused(**click).status == "ABORTED"
    assert player.refused(answer={"option": "push"}).reason == "NOTHING_PENDING"
    assert (gm.karma, kinds(gm.events()).count("push")) == (1, 1)


def test_two_ends_of_turn_on_one_version_advance_once(rules):
    gm = trio(rules)
    command = {"endTurn": {}, "expectedVersion": gm.get()["version"]}
    gm.do(**command)
    assert gm.refused(**command).status == "ABORTED"
    assert gm.current == "b"


def test_luck_runs_out_and_comes_back_with_the_session(rules):
    gm = Wasteland.meet(rules, hero(attributes={"luck": 1}), foe())
    gm.act(actor="ada", spend={"note": "a lucky find"})
    assert gm.why_not("ada", spend={"note": "another"}) == "NO_LUCK"
    asked = gm.do(actor="ada", fallout={"check": {"skill": "barter"}}, faces=dice(3))
    assert [each["id"] for each in asked["encounter"]["pending"]["options"]] == ["push", "keep"]
    gm.do(cancel={})
    gm.act(newSession={})
    assert gm.sheet("ada")["luck"] == 1


def test_vats_is_declared_before_the_fight_by_someone_with_a_pip_boy(rules):
    gm = Wasteland.meet(rules, hero(origin="vault dweller"), foe())
    assert gm.why_not("bo", vats={"on": True}) == "NO_PIP_BOY"
    gm.act(actor="ada", vats={"on": True})
    assert "vats" in gm.conditions("ada")
    gm.play(start={})
    assert gm.why_not("ada", vats={"on": False}) == "FIGHT_IS_ON"


def test_a_sneak_attack_that_is_put_off_is_lost(rules):
    gm = Wasteland.fight(rules, hero(stalkedId="bo", engagedIds=["bo"]), foe())
    gm.next_round()
    gm.act(dice(3, sixes=1), attack=at("bo"))  # Without the +3.
    assert gm.health("bo") == 3
