import pytest

from tests.games.babylon5.fight.table import GUN, Fight, person, roll


def test_ties_go_to_the_factor_then_wits_and_armour_slows(rules):
    fight = Fight.of(
        rules,
        person("armored", armor="wb-armored-jacket"),
        person("agile", characteristics={"wits": 9, "agility": 11}),
        person("witty", characteristics={"wits": 11, "agility": 9}),
        person("quick", characteristics={"wits": 8, "agility": 17}),
    )
    fight.finished([5, 4, 4, 3], start={})
    assert fight.order() == ["quick", "witty", "agile", "armored"]


def test_one_action_a_round_unless_the_gm_forces(rules):
    fight = Fight.begun(rules, person("a"), person("b"))
    assert fight.why_not("b", attack={"targetId": "a"}) == "NOT_YOUR_TURN"
    fight.act(move={"position": 1})
    assert fight.why_not(attack={"targetId": "b"}) == "NO_ACTION_LEFT"
    fight.act(move={"position": 50}, force=True)
    assert fight.combatant("a")["place"] == "50 m"


def test_a_kept_action_defends_and_a_spent_one_does_not(rules):
    fight = Fight.begun(rules, person("a"), person("b"))
    assert roll(fight.attack("b", 2, 2, defense="none"))["difficulty"] == 10 + 10
    fight.end_turn()
    assert roll(fight.attack("a", 2, 2))["difficulty"] == 20
    fight.end_turn()
    fight.end_turn()
    tied = roll(fight.attack("a", 4, 4, 4, 4, defense="parry"))
    assert (tied["margin"], tied["success"]) == (0, False)


def test_bare_hands_do_not_parry_a_blade(rules):
    fight = Fight.begun(rules, person("a", weapons=["knife"]), person("b"))
    pending = fight.do(babylon5={"attack": {"targetId": "b"}})["encounter"]["pending"]
    assert [option["id"] for option in pending["options"]] == ["dodge", "none"]


def test_the_surprised_lose_the_first_round_only(rules):
    fight = Fight.begun(rules, person("a"), person("b", surprised=True))
    assert roll(fight.attack("b", 2, 1, situation={"surprise": 4}))["difficulty"] == 16
    fight.end_turn()
    fight.end_turn()
    assert (fight.get()["round"], fight.current()) == (2, "b")


def test_the_dead_get_no_turn_and_a_latecomer_does(rules):
    fight = Fight.begun(rules, person("a", "red"), person("b"), person("c", "red"))
    fight.do(addCombatant=person("d", "b", armor="wb-armored-jacket") | {"id": "d"})
    fight.set("a", "babylon5.wounds", 16)
    assert fight.current() == "b"
    fight.do(removeCombatant={"combatantId": "b"})
    for _ in range(2):
        fight.end_turn()
    assert (fight.get()["round"], sorted(fight.order())) == (2, ["c", "d"])


def test_aim_cover_and_ammunition(rules):
    target = person("b", position=30, cover="medium", size="small")
    fight = Fight.begun(rules, person("a", reloads=1, ammunition={"wg-model-21": 1}, **GUN), target)
    for _ in range(6):
        fight.act(aim={"targetId": "b"})
        fight.end_turn()
        fight.end_turn()
    assert roll(fight.attack("b", 2))["difficulty"] == 30 + 5 + 7 - 5
    fight.end_turn()
    fight.end_turn()
    assert fight.why_not(attack={"targetId": "b"}) == "NO_AMMUNITION"
    assert fight.why_not(attack={"targetId": "b", "weapon": "fists"}) == "OUT_OF_REACH"
    fight.act(reload={})
    assert (fight.sheet("a")["ammunition"], fight.sheet("a")["reloads"]) == ({"wg-model-21": 2}, 0)


def test_the_bow_shoots_every_second_round(rules):
    fight = Fight.begun(rules, person("a", weapons=["bow"]), person("b"), steadyShots=True)
    assert roll(fight.attack("b", 2))["difficulty"] == 24
    fight.end_turn()
    fight.end_turn()
    assert fight.why_not(attack={"targetId": "b"}) == "NOT_READY"
    fight.end_turn()
    fight.end_turn()
    fight.attack("b", 2)


def test_who_flees_can_be_shot_at_before_getting_away(rules):
    fight = Fight.begun(rules, person("a"), person("b", **GUN))
    fight.act(flee={})
    fight.end_turn()
    assert roll(fight.attack("a", 2))["difficulty"] == 24 + 6 + 2
    fight.end_turn()
    assert (fight.standing("a"), fight.get()["winner"]) == ("WITHDRAWN", "b")


def test_a_player_passes_no_fact_of_the_gms_and_learns_no_sheet_from_odds(rules):
    fight = Fight.begun(rules, person("a", **GUN), person("b"))
    player, shot = fight.seat("player", "a"), {"targetId": "b"}
    for more in ({"modifier": 5}, {"situation": {"size": "large"}}):
        assert player.refused(babylon5={"attack": shot | more}).reason == "GM_ONLY"

    def odds():
        return [s.call("encounters/{id}/odds", babylon5={"attack": shot}) for s in (player, fight)]

    before = odds()
    fight.set("b", "babylon5.armor", "kevlar-jacket")
    assert [old == new for old, new in zip(before, odds(), strict=True)] == [True, False]


def test_those_who_cannot_hurt_anyone_leave(rules):
    armor = {"armor": "minbari-military-caste-jacket"}
    fight = Fight.begun(rules, person("a", **armor), person("b", **armor))
    for _ in range(2):
        fight.do(autoTurn={})
    assert fight.get()["status"] == "ENCOUNTER_STATUS_FINISHED"


@pytest.mark.parametrize(("meters", "offered"), [(2, True), (3, False)])
def test_reach_is_two_metres(rules, meters, offered):
    fight = Fight.begun(rules, person("a"), person("b", position=meters))
    assert any(offer["kind"] == "attack" for offer in fight.get()["offers"]) == offered


@pytest.mark.parametrize(("meters", "speed"), [(5, "slow"), (6, "fast")])
def test_more_than_half_a_move_makes_a_fast_target(rules, meters, speed):
    fight = Fight.begun(rules, person("a"), person("b"))
    fight.act(move={"position": meters})
    assert fight.sheet("a")["speed"] == speed


def test_a_parry_uses_coordination_and_loses_the_aim(rules):
    aiming = {"targetId": "a", "rounds": 2}
    fight = Fight.begun(
        rules, person("a"), person("b", characteristics={"coordination": 13}, aiming=aiming)
    )
    assert roll(fight.attack("b", 2, 2, 2, 2, defense="parry"), "defense")["total"] == 23 + 4
    assert "aiming" not in fight.sheet("b")


def test_the_quicker_sets_the_risk_and_a_catch_brings_both_together(rules):
    fight = Fight.of(rules, person("a", position=40), person("b"))
    fight.act(2, 5, startChase={"preyIds": ["a"], "pursuerIds": ["b"]})
    assert fight.do(babylon5={"chaseStep": {}})["encounter"]["pending"]["combatantId"] == "b"
    fight.do(cancel={})
    fight.act(2, 2, 4, 4, chaseStep={"risk": 0})
    assert (fight.sheet("b")["position"], fight.get()["gauges"]) == (40, [])
