"""The odds of an action, as far as the asker may know them."""

from rulekeeper.api import encounter as api
from rulekeeper.dice.sources import Given
from rulekeeper.encounters import text
from rulekeeper.encounters.play import actor_of
from rulekeeper.encounters.state import State
from rulekeeper.errors import InvalidArgument, PermissionDenied, within
from rulekeeper.games.table import Table


def action_odds(
    state: State, seat: api.Seat, request: api.ActionOddsRequest
) -> api.ActionOddsResponse:
    key, stage = state.game.key, state.stage_to_read(seat)
    if seat.role is api.Role.SPECTATOR:
        raise PermissionDenied(text.ONLY_WATCHES, reason="SPECTATOR")
    if getattr(request, key) is None:
        raise InvalidArgument("is required", field=key, reason="MISSING_FIELD")
    stage.check_references(request, seat)
    actor = actor_of(stage, request.actor)
    if actor is None:
        raise InvalidArgument("is required outside a fight", field="actor", reason="MISSING_FIELD")
    with stage.refusing_to(seat), within(key):
        wanted = stage.rules.odds(stage, actor, getattr(request, key))
        odds = state.game.rules[type(wanted)](wanted, Table(Given(()), stage.library))
    return api.ActionOddsResponse(**{key: odds})
