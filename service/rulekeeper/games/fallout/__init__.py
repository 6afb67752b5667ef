"""Fallout YZE."""

from pathlib import Path

from rulekeeper.api import common
from rulekeeper.api import fallout as api
from rulekeeper.games.content_files import load_own
from rulekeeper.games.fallout import critical, damage, roll
from rulekeeper.games.game import Game
from rulekeeper.games.library import Library
from rulekeeper.text import Words

GAME = Game(
    id=common.Game.FALLOUT,
    name=Words("Fallout YZE"),
    library=load_own(
        Library(api.Content, checks={api.CriticalTable: critical.check_table}),
        Path(__file__).with_name("data"),
    ),
    rules={
        api.RollRequest: roll.roll,
        api.OpposedRollRequest: roll.opposed_roll,
        api.DamageRequest: damage.damage,
        api.CriticalRequest: critical.critical,
    },
    as_push=roll.as_push,
)
