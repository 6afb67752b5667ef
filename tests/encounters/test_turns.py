import pytest

from tests.support.duel import STRIKE, duel, fighter
from tests.support.tables import Seat

TAKE = [{"kind": "block", "option": "take"}]


@pytest.fixture
def three(duels):
    gm = Seat.create(duels, duel(fighter("A", "red"), fighter("B", "blue"), fighter("C", "blue")))
    gm.do(start={})
    return gm


def whose_turn(reply):
    return reply["encounter"]["round"], reply["encounter"].get("currentId")


def test_turns_go_round(three):
    turns = [whose_turn(three.do(endTurn={})) for _ in range(4)]
    assert turns == [(1, "b"), (1, "c"), (2, "a"), (2, "b")]
    assert three.get()["seconds"] == 6


def test_a_new_round_does_not_open_on_the_dead(three):
    three.set("c", "side", "red")
    three.do(endTurn={})
    three.set("a", "labels.health", "0")
    three.do(endTurn={})
    assert whose_turn(three.do(endTurn={})) == (2, "b")


def test_removing_the_current_combatant_passes_the_turn(three):
    three.do(endTurn={})
    assert whose_turn(three.do(removeCombatant={"combatantId": "b"})) == (1, "c")


def test_removing_the_only_combatant_ends_the_fight(duels):
    gm = Seat.create(duels, duel(fighter("Alone", "red")))
    assert whose_turn(gm.do(start={})) == (1, "alone")
    after = gm.do(removeCombatant={"combatantId": "alone"})["encounter"]
    assert (after["status"], after["order"]) == ("ENCOUNTER_STATUS_FINISHED", [])
    assert "currentId" not in after
    assert "winner" not in after


def test_someone_can_join_in_mid_round(three):
    reply = three.do(addCombatant=fighter("D", "red", id="d"))
    assert whose_turn(reply) == (1, "a")
    assert [whose_turn(three.do(endTurn={}))[1] for _ in range(4)] == ["b", "c", "d", "a"]


def test_two_end_turns_on_one_version_advance_once(three):
    version = three.get()["version"]
    three.do(endTurn={}, expectedVersion=version)
    assert three.refused(endTurn={}, expectedVersion=version).status == "ABORTED"
    assert three.get()["currentId"] == "b"


def test_a_round_in_which_nobody_can_act_does_not_run_for_ever(fight):
    fight.set("ada", "labels.asleep", "yes")
    fight.set("bo", "labels.asleep", "yes")
    assert whose_turn(fight.do(endTurn={})) == (3, "ada")


def test_the_fight_ends_with_one_side_left_and_the_next_keeps_the_sheets(fight):
    fight.set("bo", "labels.health", "5")
    over = fight.do(**STRIKE, faces=[3, 4], answers=TAKE)["encounter"]
    assert (over["status"], over["winner"]) == ("ENCOUNTER_STATUS_FINISHED", "red")
    assert fight.refused(start={}).message == "only one side is able to fight"
    fight.do(passTime={"amount": 3, "unit": "hour"})
    assert whose_turn(fight.do(start={})) == (1, "ada")
    assert fight.combatant("bo")["labels"] == {"health": "1"}


def test_an_illegal_action_is_refused_with_its_rule_and_the_gm_can_force_it(fight):
    refusal = fight.refused(**STRIKE, actor="bo", locale="fr")
    assert (refusal.status, refusal.message) == ("FAILED_PRECONDITION", "c’est le tour de Ada")
    forced = fight.do(**STRIKE, actor="bo", force=True, answers=TAKE)
    assert forced["events"][0]["steps"][0]["rule"] == "forced"


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"endTurn": {}}, "NO_FIGHT"),
        ({"autoTurn": {}}, "NO_FIGHT"),
        ({"finish": {}}, "NO_FIGHT"),
        ({"answer": {"option": "block"}}, "NOTHING_PENDING"),
        ({"cancel": {}}, "NOTHING_PENDING"),
        ({"undo": {}}, "NOTHING_TO_UNDO"),
        ({}, "MISSING_FIELD"),
        ({"start": {}, "close": {}}, "CONFLICTING_FIELDS"),
        ({"start": {}, "actor": "ada"}, "CONFLICTING_FIELDS"),
        ({"jurassic": {}}, "WRONG_GAME"),
        ({"passTime": {"amount": 11, "unit": "week"}}, "LIMIT_EXCEEDED"),
        ({"passTime": {"amount": 1, "unit": "shift"}}, "INVALID_ARGUMENT"),
        ({"note": {"text": "x"}, "faces": [1]}, "TOO_MANY_FACES"),
    ],
)
def test_a_command_that_does_not_fit_is_refused(gm, command, reason):
    assert gm.refused(**command).reason == reason


def test_time_does_not_pass_in_a_fight(fight):
    assert fight.refused(passTime={"amount": 1, "unit": "day"}).reason == "FIGHT_IS_ON"
    fight.do(finish={})
    assert fight.do(passTime={"amount": 1, "unit": "day"})["encounter"]["seconds"] == 86_400
