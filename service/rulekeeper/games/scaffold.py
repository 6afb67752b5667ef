"""Turns in the order of arrival, for a game that has no fight rules of its own."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct

from rulekeeper.api.common import TimeUnit
from rulekeeper.api.encounter import Gauge, Standing
from rulekeeper.errors import FailedPrecondition
from rulekeeper.games.fight import CALENDAR, FightRules, Glance
from rulekeeper.games.game import Game
from rulekeeper.games.scene import Fighter, Scene
from rulekeeper.text import Text


def rules_of(game: Game) -> FightRules[Any, Any, Any]:
    return game.fight or _plain(game.key)


@cache
def _plain(key: str) -> "PlainTurns":
    return PlainTurns(key)


class PlainTurns(FightRules[Any, Any, Any]):
    seconds = CALENDAR | {TimeUnit.ROUND: 6}
    decision_kinds = ()
    examples = Path(__file__).with_name("examples")

    def __init__(self, key: str) -> None:
        api = import_module(f"rulekeeper.api.{key}")
        self.fight_type, self.sheet_type = api.Fight, api.Sheet

    def _nothing(self, *_: Any, **__: Any) -> None:
        pass

    check_fight = check_sheet = start = begin_round = end_turn = _nothing
    end_fight = auto_turn = pass_time = _nothing

    def standing(self, fighter: Fighter[Any]) -> Standing:
        return Standing.FIGHTING

    def join(self, scene: Scene[Any, Any], fighter: Fighter[Any]) -> None:
        scene.place_turn(len(scene.order), fighter, 0)

    def begin_turn(self, scene: Scene[Any, Any], fighter: Fighter[Any]) -> bool:
        return True

    def act(self, scene: Scene[Any, Any], actor: Fighter[Any] | None, action: Any) -> None:
        raise FailedPrecondition("this game has no actions")

    def offers(self, scene: Scene[Any, Any], fighter: Fighter[Any]) -> Iterable[tuple[Text, Any]]:
        return ()

    def odds(self, scene: Scene[Any, Any], actor: Fighter[Any], action: Any) -> Struct:
        raise FailedPrecondition("this game has no actions")

    def glance(self, scene: Scene[Any, Any], fighter: Fighter[Any]) -> Glance:
        return Glance()

    def gauges(self, scene: Scene[Any, Any]) -> list[Gauge]:
        return []
