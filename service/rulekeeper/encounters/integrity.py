"""Checks a state that came from a file and not from our own rules."""

from rulekeeper import schema
from rulekeeper.api import encounter as api
from rulekeeper.encounters import roster, seats
from rulekeeper.encounters.state import State, read_board
from rulekeeper.encounters.stored import Pending
from rulekeeper.errors import InvalidArgument


def check_playable(state: State) -> None:
    """Refuses a state that the rules could not play on."""
    plain = state.snapshot.state
    if "board" not in plain or plain.keys() - {"board", "pending"}:
        raise damaged("must hold a board", "")
    board = read_board(plain["board"], state.game)
    pending = schema.convert(plain["pending"], Pending) if "pending" in plain else None
    if pending and not pending.decision:
        raise damaged("is required", "pending.decision")
    if any(getattr(each, state.game.key) is None or not each.id for each in board.combatants):
        raise damaged("each needs an id and a sheet", "board.combatants")
    progress = Pending(command=api.CommandRequest(), caller=seats.OWNER_SEAT)
    stage = state.stage(progress, seats.OWNER_SEAT, (), board)
    roster.check_board(stage, lambda each: f"board.combatants.{each.id}")


def damaged(problem: str, field: str) -> InvalidArgument:
    return InvalidArgument(problem, field=field, reason="DAMAGED_FILE")
