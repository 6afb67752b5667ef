"""The one list of games."""

from rulekeeper.games import fallout
from rulekeeper.games.game import Game

GAMES: tuple[Game, ...] = (fallout.GAME,)
