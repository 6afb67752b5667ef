"""The GM's own changes: adding, changing and removing combatants, and overriding any value."""

import re
from typing import Any

from rulekeeper import schema
from rulekeeper.api import encounter as api
from rulekeeper.encounters import references, roster, text
from rulekeeper.encounters.stage import Stage
from rulekeeper.encounters.state import State, read_board
from rulekeeper.errors import FailedPrecondition, InvalidArgument, quote, suggest, within
from rulekeeper.games.library import fold
from rulekeeper.games.table import GM
from rulekeeper.limits import MAX_COMBATANTS

_OF_THE_ENCOUNTER = ["name", "labels", "serverDiceOnly", "round", "seconds", "order"]
_OF_A_COMBATANT = [
    "name",
    "side",
    "externalId",
    "labels",
    "hidden",
    "openSheet",
    "realDice",
    "standingAnswers",
]


def is_edit(command: api.CommandRequest) -> bool:
    return isinstance(command.command, api.Combatant | api.RemoveCombatant | api.Override)


def edit(state: State, stage: Stage, command: api.CommandRequest) -> str | None:
    """Applies an edit. Returns the id of the combatant that it changed, if any."""
    if command.add_combatant:
        return _add(stage, _copy(command.add_combatant), state.snapshot.version + 1)
    if command.update_combatant:
        return _update(stage, _copy(command.update_combatant))
    if command.remove_combatant:
        return _remove(stage, command.remove_combatant.combatant_id)
    assert command.override
    return _override(state, stage, command.override)


def _copy(combatant: api.Combatant) -> api.Combatant:
    """The request stays as it came, as a lost race plays it again."""
    return schema.convert(schema.to_bilingual(combatant), api.Combatant)


def _check(stage: Stage, changed: api.Combatant | None, path: str) -> None:
    roster.check_board(stage, lambda each: path if each is changed else f"combatants.{each.id}")


def _add(stage: Stage, combatant: api.Combatant, sequence: int) -> str:
    if len(stage.by_id) >= MAX_COMBATANTS:
        problem = f"an encounter holds at most {MAX_COMBATANTS} combatants"
        raise FailedPrecondition(problem, reason="LIMIT_EXCEEDED")
    combatant.id = combatant.id or roster.make_id(combatant.name, stage.by_id, sequence)
    stage.board.combatants.append(combatant)
    _check(stage, combatant, "addCombatant")
    fighter = stage.by_id[combatant.id]
    stage.tell("combatant-added", text.JOINS(who=fighter), fighter)
    return combatant.id


def _update(stage: Stage, combatant: api.Combatant) -> str:
    if combatant.id not in stage.by_id:
        problem = f"no combatant has the id {quote(combatant.id)}; "
        problem += suggest(combatant.id, stage.by_id)
        raise InvalidArgument(problem, field="updateCombatant.id", reason="UNKNOWN_COMBATANT")
    if combatant.sheet is None:
        problem = "is required, as the whole combatant is replaced; `override` sets one value"
        field = f"updateCombatant.{stage.game.key}"
        raise InvalidArgument(problem, field=field, reason="MISSING_FIELD")
    _replace(stage, combatant)
    _check(stage, combatant, "updateCombatant")
    fighter = stage.by_id[combatant.id]
    stage.tell("combatant-changed", text.CHANGED(who=fighter), fighter)
    return combatant.id


def _replace(stage: Stage, combatant: api.Combatant) -> None:
    stage.board.combatants[list(stage.by_id).index(combatant.id)] = combatant


def _remove(stage: Stage, gone: str) -> str:
    fighter, board = stage.by_id[gone], stage.board
    stage.tell("combatant-removed", text.LEAVES(who=fighter), fighter)
    board.combatants = [
        references.without(each, gone.__eq__) for each in board.combatants if each.id != gone
    ]
    board.order = [turn for turn in board.order if turn.combatant_id != gone]
    board.fight = references.without(board.fight, gone.__eq__)
    _check(stage, None, "")
    return gone


def _override(state: State, stage: Stage, override: api.Override) -> str | None:
    key, who = stage.game.key, override.combatant_id
    root, *rest = _steps(override.path, [*(_OF_A_COMBATANT if who else _OF_THE_ENCOUNTER), key])
    try:
        if who:
            plain = schema.to_bilingual(stage.by_id[who].combatant)
            _set(plain, [root, *rest], override.value)
            combatant = schema.convert(plain, api.Combatant)
            _replace(stage, combatant)
            _check(stage, combatant, "")
        else:
            plain = schema.to_bilingual(stage.board)
            _set(plain, ["fight" if root == key else root, *rest], override.value)
            stage.board = read_board({"fight": {}} | plain, stage.game)
            with within(key):
                stage.library = state.library(stage.board)
            _check(stage, None, "")
    except InvalidArgument as fault:
        message = re.sub(r"^fight\b", key, str(fault).removeprefix("."))
        raise InvalidArgument(message, field="override", reason=fault.reason) from None
    fighter = stage.by_id[who] if who else None
    event = api.Event(
        kind="override",
        summary=text.CHANGED(who=fighter) if fighter else text.ENCOUNTER_CHANGED,
        details=text.NEW_VALUE(path=override.path, value=quote(override.value)),
    )
    # The new value may name someone hidden.
    stage.record(event, fighter).audience.details_of = [GM]
    return who


def _steps(path: str, roots: list[str]) -> list[str]:
    first, *rest = re.split(r"[.\[]", path.replace("]", ""))
    root = next((each for each in roots if fold(each) == fold(first)), None)
    if root is None:
        problem = f"cannot start with {quote(first)}; {suggest(first, roots)}"
        raise InvalidArgument(problem, field="override.path", reason="UNKNOWN_FIELD")
    return [root, *rest]


def _set(holder: Any, steps: list[str], value: object) -> None:
    step, *rest = steps
    key: str | int
    if isinstance(holder, dict):
        key = step if step in holder else next((k for k in holder if fold(k) == fold(step)), step)
        if rest:
            holder.setdefault(key, {})
    elif (
        isinstance(holder, list) and step.isascii() and step.isdigit() and int(step) <= len(holder)
    ):
        key = int(step)
        if key == len(holder):
            holder.append({})
    else:
        raise InvalidArgument(f"the path leads nowhere at {quote(step)}", reason="UNKNOWN_FIELD")
    if rest:
        _set(holder[key], rest, value)
    elif value is not None or (isinstance(holder, dict) and key not in holder):
        holder[key] = value
    else:
        del holder[key]
