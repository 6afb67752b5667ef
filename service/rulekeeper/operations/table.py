"""Binds every method of the schema to its handler."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from msgspec import Struct

from rulekeeper.api.directory import ListGamesRequest
from rulekeeper.api.methods import METHODS, Method
from rulekeeper.games.game import Game
from rulekeeper.games.library import Library
from rulekeeper.games.registry import GAMES
from rulekeeper.operations import directory
from rulekeeper.operations.access import Access, ApiKey
from rulekeeper.operations.encounters import encounter_handlers
from rulekeeper.operations.encounters.shelf import Shelf
from rulekeeper.operations.operation import Handler, Operation
from rulekeeper.operations.pushes import Pushes
from rulekeeper.operations.referee import Referee
from rulekeeper.store import Store


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What the operations are built from."""

    secrets: Sequence[str]
    store: Store
    idle_days: float = 90
    api_keys: Sequence[ApiKey] = ()
    games: Sequence[Game] = GAMES
    libraries: Mapping[str, Library] = field(default_factory=dict)
    """Replaces a game's catalogue, by the game's key."""


def build_operations(setup: Setup) -> list[Operation]:
    libraries = {game.key: game.library for game in setup.games} | dict(setup.libraries)
    access, pushes = Access(setup.secrets, setup.api_keys), Pushes(setup.secrets)
    games = directory.list_games(setup.games)
    handlers: dict[type[Struct], Handler] = {ListGamesRequest: lambda _, __: games}
    for game in setup.games:
        handlers |= _game_handlers(game, libraries[game.key], pushes)
    shelf = Shelf(setup.store, access, setup.games, setup.idle_days)
    handlers |= encounter_handlers(shelf, libraries)
    return [Operation(method, handlers[method.request]) for method in METHODS]


def _game_handlers(game: Game, library: Library, pushes: Pushes) -> dict[type[Struct], Handler]:
    referee = Referee(game, library, pushes)
    methods = {method.name: method for method in directory.methods_of(game)}

    def handler(method: Method) -> Handler:
        match method.name:
            case "BatchRoll":
                return referee.batch_handler(method, handler(methods["Roll"]))
            case "Push":
                return referee.push
            case "GetCatalog":
                return partial(directory.get_catalog, library, method.reply)
        return referee.handler(method)

    return {method.request: handler(method) for method in methods.values()}
