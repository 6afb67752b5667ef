"""Binds every method of the schema to its handler."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct

from rulekeeper.api.directory import ListGamesRequest
from rulekeeper.api.methods import METHODS
from rulekeeper.games.game import Game
from rulekeeper.games.library import Library
from rulekeeper.games.registry import GAMES
from rulekeeper.operations import directory
from rulekeeper.operations.operation import Handler, Operation
from rulekeeper.operations.pushes import Pushes
from rulekeeper.operations.referee import Referee


def build_operations(
    secrets: Sequence[str], libraries: Mapping[str, Library] | None = None
) -> list[Operation]:
    """`libraries` replaces a game's catalogue, by the game's key."""
    pushes = Pushes(secrets)
    games = directory.list_games(GAMES)
    handlers: dict[type[Struct], Handler] = {ListGamesRequest: lambda _, __: games}
    for game in GAMES:
        library = (libraries or {}).get(game.key, game.library)
        handlers.update(_game_handlers(game, library, pushes))
    return [Operation(method, handlers[method.request]) for method in METHODS]


def _game_handlers(
    game: Game, library: Library, pushes: Pushes
) -> Iterator[tuple[type[Struct], Handler]]:
    referee = Referee(game, library, pushes)
    methods = {method.name: method for method in directory.methods_of(game)}
    for name, method in methods.items():
        match name:
            case "BatchRoll":
                yield (
                    method.request,
                    referee.batch_handler(method, referee.handler(methods["Roll"])),
                )
            case "Push":
                yield method.request, referee.push
            case "GetCatalog":
                yield method.request, partial(directory.get_catalog, library, method.reply)
            case _:
                yield method.request, referee.handler(method)
