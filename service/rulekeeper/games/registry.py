"""The one list of games."""

from rulekeeper.games import babylon5, fallout
from rulekeeper.games.game import Game

GAMES: tuple[Game, ...] = (fallout.GAME, babylon5.GAME)
