"""The one list of games."""

from rulekeeper.games import babylon5, fallout, jurassic, opend6
from rulekeeper.games.game import Game

GAMES: tuple[Game, ...] = (fallout.GAME, jurassic.GAME, opend6.GAME, babylon5.GAME)
