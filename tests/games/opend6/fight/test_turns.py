"""Sheets, initiative, the action budget and movement."""

import pytest

from tests.games.opend6.fight.arena import HIT, MISS, Arena, at, car, foe, hero
from tests.support.callers import Refused

PUNCH = {"targetId": "bo"}


def test_a_creatures_name_makes_a_sheet_that_says_it_is_suggested(rules):
    soldier = foe() | {"opend6": {"creature": "Soldat", "attributes": {"vigor": "4D"}}}
    sheet = Arena(rules, soldier, hitPoints=True)["bo"]
    assert (sheet["origin"], sheet["hitPoints"]) == ("ORIGIN_SUGGESTED", 14)
    assert (sheet["attributes"]["vigor"], sheet["attributes"]["perception"]) == ("4D", "2D+1")
    assert sheet["ammunition"] == {"kalashnikov-ak-47": {"loaded": 30, "spare": 60}}


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        ({"vigor": "lots"}, "attributes.vigor"),
        ({"agility": "31D"}, "attributes.agility"),
        ({"skills": {"dodge": "4D", "Esquive": "5D"}}, "skills.dodge"),
        ({"weapons": ["spoon"]}, "weapons[0]"),
        ({"armor": "helmet"}, "armor"),
        ({"ammunition": {"glock-17": {"loaded": 9}}}, "ammunition.glock-17.loaded"),
        ({"vehicleId": "ada"}, "vehicleId"),
        ({"hitPoints": 3}, "maxHitPoints"),
    ],
)
def test_a_faulty_sheet_is_refused_at_its_field(rules, sheet, field):
    with pytest.raises(Refused) as caught:
        Arena(rules, hero(**sheet))
    assert caught.value.field == f"combatants[0].opend6.{field}"


def test_a_tie_goes_to_perception_then_search_and_a_vehicle_has_no_turn(rules):
    keen, seeker = foe("cy", perception="1D+1"), foe(skills={"search": "2D"})
    fight = Arena(rules, hero(), seeker, keen, car("van", "red"))
    assert fight.do([4, 4, 3], start={}).order == ["cy", "bo", "ada"]


def test_surprise_takes_the_first_rounds_initiative_and_a_die_on_the_first_action(rules):
    fight = Arena(rules, hero(surprise=True), foe())
    assert fight.do([1, 6], start={}).order == ["ada", "bo"]
    assert fight.act(declare={"actions": 2}).attack(MISS).to_hit == ("3D", 10)
    assert fight.attack([1, 1]).to_hit == ("2D", 10)
    assert fight.end_turns(2).order == ["bo", "ada"]


@pytest.mark.parametrize(("meters", "order"), [(3, ["bo", "ada"]), (4, ["ada", "bo"])])
def test_a_long_weapon_loses_the_initiative_at_close_quarters(rules, meters, order):
    pike = hero(weapons=["sword"], longWeapons=["sword"])
    assert Arena(rules, pike, foe(position=at(meters))).do([6, 1], start={}).order == order


def test_initiative_may_be_rolled_each_round(rules):
    fight = Arena.started(rules, hero(), foe(), initiativeEachRound=True)
    assert fight.end_turns().do([1, 6], endTurn={}).order == ["bo", "ada"]


def test_a_round_does_not_open_on_the_dead_and_a_latecomer_gets_a_turn(rules):
    fight = Arena.started(rules, hero(), hero("cy"), foe()).end_turns()
    fight.gm.set("ada", "opend6.woundLevel", 6)
    assert fight.end_turns(2).gm.get()["currentId"] == "cy"
    fight.do(addCombatant=foe("di"))
    assert (fight.gm.get()["currentId"], "di" in fight.order) == ("cy", True)


def test_removing_a_holder_or_a_vehicle_leaves_sound_sheets(rules):
    cast = hero(), foe(heldById="ada"), hero("cy", vehicleId="van", driving=True), car("van", "red")
    fight = Arena.started(rules, *cast)
    for gone in ("ada", "van"):
        fight.do(removeCombatant={"combatantId": gone})
    assert ("heldById" in fight["bo"], fight["cy"]["driving"]) == (False, False)
    assert fight.gm.get()["currentId"] == "bo"


def test_an_undeclared_action_is_the_only_one_unless_the_gm_forces_more(rules):
    fight = Arena.started(rules, hero(), foe()).attack(MISS)
    assert fight.refusal(attack=PUNCH) == "NO_ACTION_LEFT"
    assert fight.refusal(declare={"actions": 2}) == "ALREADY_DECLARED"
    assert fight.refusal("bo", attack={"targetId": "ada"}) == "NOT_YOUR_TURN"
    assert fight.act(MISS, force=True, attack=PUNCH).to_hit == ("3D", 10)


def test_half_a_move_is_free_and_there_is_one_movement_a_round(rules):
    fight = Arena.started(rules, hero(), foe(position=at(8)))
    assert fight.refusal(attack=PUNCH) == "OUT_OF_RANGE"
    assert fight.act(move={"position": at(5)}).attack(MISS).to_hit == ("3D", 10)
    assert fight.refusal(move={"position": at(6)}) == "ALREADY_MOVED"


@pytest.mark.parametrize(("faces", "x"), [([3, 3, 4], 30), ([3, 3, 3], 10)])
def test_three_moves_need_ten_and_a_failure_covers_one(rules, faces, x):
    fight = Arena.started(rules, hero(cover=["half-hidden"]), foe())
    assert fight.refusal(move={"position": at(41)}) == "TOO_FAR"
    fight.act(faces, move={"position": at(30)})
    assert (fight["ada"]["position"]["x"], fight["ada"]["cover"]) == (x, [])


def test_one_flees_only_out_of_reach_but_may_always_surrender(rules):
    fight = Arena.started(rules, hero(), hero("cy"), foe())
    assert fight.refusal(flee={}) == "ENGAGED"
    fight.act(move={"awayFromId": "bo", "meters": 5}).act(flee={}).act(flee={"surrender": True})
    assert (fight.standing("ada"), fight.gm.get()["winner"]) == ("withdrawn", "blue")
    assert fight.wait(1, "minute").standing("ada") == "fighting"


@pytest.mark.parametrize(
    ("skill", "code"), [("Acrobatie", "2D"), ("Agilité", "2D"), ("search", "1D-1"), ("vigor", "3D")]
)
def test_armour_and_a_helmet_hinder_their_own_attributes(rules, skill, code):
    fight = Arena(rules, hero(armor="chain-mail", helmet="helmet"))
    assert fight.act(actor="ada", check={"skill": skill}).outcome("roll")["code"] == code


@pytest.mark.parametrize(("last", "verb"), [(1, "gets the better of"), (2, "is bested by")])
def test_an_opposed_check_goes_to_the_actor_on_a_tie(rules, last, verb):
    fight = Arena(rules, hero(), foe(skills={"willpower": "4D"}))
    check = {"skill": "command", "targetId": "bo", "opposingSkill": "Volonté"}
    assert fight.act([2, 1, 1, *MISS, last], "ada", check=check).said == [
        f"Ada {verb} Bo (Command)."
    ]


def test_a_helper_is_asked_and_spends_an_action(rules):
    fight = Arena.started(rules, hero(), hero("cy"), foe())
    fight.gm.seat("player", "ada").do(opend6={"check": {"skill": "lifting", "helperIds": ["cy"]}})
    assert fight.answer("join").outcome("roll")["code"] == "4D"
    assert fight.end_turns().refusal(attack=PUNCH) == "NO_ACTION_LEFT"


@pytest.mark.parametrize(
    "action",
    [
        {"attack": PUNCH | {"effort": {"modifier": "+5D"}}},
        {"attack": PUNCH | {"situation": {"range": "point-blank"}}},
        {"move": {"cover": ["darkness"]}},
        {"acrobatics": PUNCH | {"difficulty": 0}},
        {"hazard": {"targetIds": ["bo"], "fall": {"meters": 90}}},
        {"startChase": {"preyIds": ["bo"], "pursuerIds": ["cy"]}},
    ],
)
def test_a_player_cannot_give_what_is_the_gms_to_say(rules, action):
    fight = Arena.started(rules, hero(), foe(), hero("cy"))
    assert fight.gm.seat("player", "ada").refused(opend6=action).reason == "GM_ONLY"


def test_a_players_odds_use_nothing_of_a_foes_sheet(rules):
    def odds(held=None, **sheet):
        fight = Arena.started(rules, hero(), foe(**sheet))
        fight.gm.set("bo", "opend6.heldDefense", held)
        seats = fight.gm.seat("player", "ada"), fight.gm
        return [seat.call("encounters/{id}/odds", opend6={"attack": PUNCH}) for seat in seats]

    plain = odds()
    tough = odds(vigor="5D", armor="plate-armor", held={"defense": "dodge", "total": 18})
    assert plain[0] == tough[0]
    # 3D makes 10 in 135 ways of 216, and 18 in one.
    assert plain[1]["opend6"]["success"] == pytest.approx(135 / 216)
    assert tough[1]["opend6"]["success"] == pytest.approx(1 / 216)


def test_rough_ground_adds_ten_to_running(rules):
    fight = Arena.started(rules, hero(), foe(), terrainName="rough")
    assert fight.act(HIT, move={"position": at(20)}).outcome("move")["roll"]["difficulty"] == 15
