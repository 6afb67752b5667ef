"""Imports whose history is consistent, but holds what we would never have stored."""

import copy
import json

import pytest

from rulekeeper.encounters import opening
from rulekeeper.games.registry import GAMES
from tests.support.callers import refusal_of
from tests.support.duel import STRIKE, duel
from tests.support.fights import as_body
from tests.support.files import go_on_to
from tests.support.tables import Seat


@pytest.fixture
def paused(local):
    gm = Seat.create(local, duel())
    gm.do(start={})
    gm.do(**STRIKE)
    return json.loads(gm.export())


@pytest.fixture
def wasteland(rules):
    fallout = next(game for game in GAMES if game.key == "fallout")
    return json.loads(Seat.create(rules, as_body(opening.examples(fallout)[0])).export())


def edit(file, change):
    state = copy.deepcopy(file["state"])
    change(state)
    go_on_to(file, state)


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


@pytest.mark.parametrize(
    ("part", "values", "field"),
    [
        ("board", {"status": "ENCOUNTER_STATUS_CLOSED"}, "status"),
        ("pending", {"draws": [[6, 7, False]]}, "draws"),
        ("pending", {"draws": [[6, "six", False]]}, "draws[0][1]"),
        ("pending", {"answers": [["ada"]]}, "answers[0]"),
        ("pending", {"told": [-1, 0, 0]}, "told"),
        ("pending", {"decision": {"id": 2**31}}, "decision"),
        ("pending", {"command": {"actor": "nobody", "endTurn": {}}}, "command.actor"),
    ],
)
def test_a_state_that_could_not_be_played_is_refused(local, paused, part, values, field):
    edit(paused, lambda state: state[part].update(values))
    assert refusal_of(Seat.restore, local, paused).field == f"state.{part}.{field}"


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"time": "0001-01-01T00:00:00+23:00"}, "out of range"),
        ({"dice": [{"face": 2**31}]}, "too large"),
        ({"kind": nested(100)}, "nested too deeply"),
    ],
)
def test_an_event_that_could_not_be_sent_is_refused(local, paused, values, cause):
    paused["records"][0]["event"].update(values)
    assert cause in refusal_of(Seat.restore, local, paused).message


@pytest.mark.parametrize(
    ("field", "value"),
    [("createdAt", "2030-01-01T00:00:00"), ("lastSeat", 1_000_000), ("undoNext", 1_000)],
)
def test_a_cover_that_does_not_fit_its_history_is_refused(local, paused, field, value):
    assert refusal_of(Seat.restore, local, paused | {field: value}).field == field


def test_a_format_that_is_no_number_is_refused(local):
    assert (
        refusal_of(Seat.restore, local, b'{"format": 1e999, "records": []}').reason
        == "MALFORMED_BODY"
    )


@pytest.mark.parametrize("number", [1.0, "1"])
def test_the_format_is_read_as_loosely_as_any_number(local, paused, number):
    assert Seat.restore(local, paused | {"format": number}).get()["pending"]


def test_a_board_that_is_spelt_loosely_is_stored_as_we_spell_it(local, paused):
    edit(paused, lambda state: state["board"].update(status="active"))
    again = Seat.restore(local, Seat.restore(local, paused).export())
    assert again.get()["status"] == "ENCOUNTER_STATUS_ACTIVE"


@pytest.mark.parametrize("by_undo", [False, True])
def test_sheets_are_completed_as_those_of_a_new_encounter_are(rules, wasteland, by_undo):
    def engage_one_way(state):
        one, other = state["board"]["combatants"][:2]
        one["fallout"] |= {"zone": other["fallout"]["zone"], "engagedIds": [other["id"]]}

    sound = wasteland["state"]
    edit(wasteland, engage_one_way)
    if by_undo:
        go_on_to(wasteland, sound)
    gm = Seat.restore(rules, wasteland)
    one, other = (gm.do(undo={})["encounter"] if by_undo else gm.get())["combatants"][:2]
    assert other["fallout"]["engagedIds"] == [one["id"]]


def test_the_content_in_a_file_is_checked_as_a_content_folder_is(rules, wasteland):
    wasteland["content"] = {"armor": [{"id": "tin", "protection": 1}] * 2}
    refusal = refusal_of(Seat.restore, rules, wasteland)
    assert (refusal.reason, refusal.field) == ("DUPLICATE_ENTRY", "content.armor[1].id")
