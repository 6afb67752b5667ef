"""What goes into a roll: Luck, fatigue, help, perks and ready sheets."""

import pytest

from tests.games.babylon5.fight.table import GUN, Fight, person, roll, shown


def test_luck_is_offered_once_it_can_turn_a_roll_and_spent_once(rules):
    fight = Fight.begun(rules, person("a", luck=3), person("b"))
    check = {"check": {"characteristic": "wits"}}
    fight.act(12, force=True, **check)
    pending = fight.do(babylon5=check, force=True, faces=[6])["encounter"]["pending"]
    assert [option["id"] for option in pending["options"]] == ["none", "2", "3"]
    answer = {"option": "2", "decisionId": pending["id"]}
    assert roll(fight.do(answer=answer)["events"], "check")["total"] == 32
    assert fight.refused(answer=answer).reason == "NOTHING_PENDING"
    assert fight.sheet("a")["luck"] == 1


@pytest.mark.parametrize(("npc", "faces", "luck"), [(True, [6], 0), (False, [6, 1, 1, 1], 1)])
def test_luck_worsens_only_the_roll_of_an_npc(rules, npc, faces, luck):
    fight = Fight.begun(rules, shown(person("a", npc=npc, **GUN)), person("b", luck=1))
    shot = roll(fight.act(*faces, attack={"targetId": "b"}, answers=[("luck", "1")]))
    assert (shot["success"], fight.sheet("b")["luck"]) == (not npc, luck)


def test_an_untrained_try_costs_luck_and_fatigue_buys_a_bonus(rules):
    fight = Fight.of(rules, person("a", luck=1), person("b", "a"), trainedOnly=["Pilotage"])
    check = {"skill": "piloting", "fatigueSpent": 4, "helperIds": ["b"]}
    assert roll(fight.act(5, actor="a", check=check), "check")["total"] == 10 + 4 + 1 + 5
    assert (fight.sheet("a")["luck"], fight.sheet("a")["fatigue"]) == (0, 4)
    assert fight.why_not("a", check=check) == "UNTRAINED"
    assert roll(fight.act(5, actor="a", check={"skill": "law"}), "check")["total"] == 10 - 1 + 5


def test_luck_on_every_roll_can_better_a_success(rules):
    fight = Fight.of(rules, person("a", luck=2), luckOnEveryRoll=True)
    events = fight.act(14, actor="a", check={"characteristic": "wits"}, answers=[("luck", "1")])
    assert (roll(events, "check")["quality"], fight.sheet("a")["luck"]) == ("QUALITY_GOOD", 1)


def test_the_other_side_may_turn_a_roll_back(rules):
    fight = Fight.of(rules, shown(person("a", luck=1)), shown(person("b", luck=1)))
    check = {"characteristic": "strength", "targetId": "b"}
    events = fight.act(3, 3, 4, 5, actor="a", check=check, answers=[("luck", "1")])
    assert (roll(events, "check")["total"], roll(events, "resist")["total"]) == (29, 32)


def test_the_target_of_a_check_resists_with_what_is_named(rules):
    fight = Fight.of(rules, person("a"), person("b", race="minbari", skills={"acumen": 5}))
    for more, score in (
        ({"opposingSkill": "acumen"}, 5 + 14),
        ({"opposingSkill": "acumen", "opposingCharacteristic": "xeno"}, 5 + 6),
        ({}, 0 + 8),
    ):
        events = fight.act(3, 3, 3, 3, actor="a", check={"skill": "acting", "targetId": "b"} | more)
        assert roll(events, "resist")["total"] == score + 6
    assert fight.why_not("a", check={"skill": "law", "opposingSkill": "law"}) == "MISSING_FIELD"


def test_bracing_pays_for_one_defence(rules):
    fight = Fight.begun(rules, person("a"), person("b"))
    fight.act(actor="b", brace={"fatigueSpent": 3})
    assert roll(fight.attack("b", 2, 2, 2, 2, defense="parry"), "defense")["total"] == 20 + 3 + 4
    assert (fight.sheet("b")["fatigue"], fight.sheet("b")["braced"]) == (3, 0)


def test_a_perk_counts_once_and_only_for_who_has_it(rules):
    content = {"perks": [{"id": "keen", "modifier": 2}]}
    fight = Fight.of(rules, person("a", perks=["keen"]), person("b"), content=content)
    check = {"characteristic": "wits", "perks": ["keen", "Keen"]}
    assert roll(fight.act(5, actor="a", check=check), "check")["total"] == 20 + 2 + 5
    assert fight.why_not("b", check=check) == "NOT_ON_SHEET"


def test_a_ready_sheet_fills_in_what_is_unset(rules):
    own = {"creature": "Soldat narn", "skills": {"armed-combat": 3}, "characteristics": {"wits": 5}}
    fight = Fight.of(rules, {"name": "a", "babylon5": own})
    sheet = fight.sheet("a")
    assert (sheet["skills"]["armed-combat"], sheet["skills"]["ranged-combat"]) == (3, 11)
    assert (sheet["characteristics"]["wits"], sheet["characteristics"]["strength"]) == (5, 14)
    assert (sheet["inHand"], sheet["armor"]) == ("kalat-avenger", "talak-military-gear")
    assert sheet["npc"]
    fight.set("a", "babylon5.armor", "")
    assert fight.sheet("a")["armor"] == ""


@pytest.mark.parametrize(("halved", "wounds"), [(False, 4 + 7 - 6), (True, (4 + 7 - 6) // 2)])
def test_a_glancing_hit_is_halved_only_by_the_setting(rules, halved, wounds):
    strong = person("a", weapons=["dagger"], characteristics={"strength": 16})
    fight = Fight.begun(rules, strong, person("b"), halveGlancing=halved)
    fight.attack("b", 2, 2, 4, 4, 6, defense="dodge")
    assert fight.sheet("b")["wounds"] == wounds


@pytest.mark.parametrize(("luck", "suggested"), [(4, "none"), (5, "2")])
def test_the_tactics_keep_enough_luck_to_survive(rules, luck, suggested):
    fight = Fight.of(rules, person("a", luck=luck))
    reply = fight.do(actor="a", babylon5={"check": {"characteristic": "wits"}}, faces=[6])
    assert reply["encounter"]["pending"]["suggested"] == suggested
