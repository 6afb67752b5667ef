"""A tiny game for testing what encounters do in every game.

A blow is a d6 that the target may block with a d6 of their own. Health is the label "health".
It borrows Fallout's messages, as a game's arms are fixed in the schema.
"""

from dataclasses import replace
from pathlib import Path

from rulekeeper.api import fallout as api
from rulekeeper.api.common import DieRole, TimeUnit
from rulekeeper.api.encounter import Condition, Gauge, Standing
from rulekeeper.errors import FailedPrecondition
from rulekeeper.games import fallout
from rulekeeper.games.fight import CALENDAR, FightRules, Glance
from rulekeeper.games.registry import GAMES
from rulekeeper.games.table import StepPhrase
from rulekeeper.text import Phrase, Words

STRIKES = Phrase("{who} strikes at {whom}.", "{who} frappe {whom}.")
BLOCK = Phrase("Block {who}?", "Parer {who} ?")
HURT = Phrase("{who} is hurt.", "{who} est blessé.")
LEFT = Phrase("{n} left.", "Il reste {n}.")
OUT_OF_TURN = Phrase("it is the turn of {who}", "c’est le tour de {who}")
BLOW = StepPhrase("blow", "A blow of {value}.", "Un coup de {value}.")
OPTIONS = {"block": Words("Block", "Parer"), "take": Words("Take it", "Encaisser")}

STRIKE = {"fallout": {}}


def fighter(name, side, health=20, **more):
    return {"name": name, "side": side, "labels": {"health": str(health)}, **more}


def duel(*combatants, **more):
    """The body that makes an encounter; by default, Ada against Bo."""
    combatants = combatants or (fighter("Ada", "red"), fighter("Bo", "blue"))
    return {"game": "fallout", "name": "Duel", "combatants": combatants, **more}


def health(who):
    return int(who.combatant.labels["health"])


class Duel(FightRules):
    fight_type, sheet_type, outcome_type = api.Fight, api.Sheet, api.Outcome
    examples = Path(__file__).with_name("no-examples")
    seconds = CALENDAR | {TimeUnit.ROUND: 6}
    decision_kinds = ("block",)

    def _nothing(self, *_):
        pass

    check_fight = start = begin_round = end_turn = end_fight = odds = _nothing

    def check_sheet(self, scene, fighter):
        fighter.combatant.labels.setdefault("health", "20")

    def standing(self, fighter):
        return Standing.FIGHTING if health(fighter) > 0 else Standing.DEAD

    def join(self, scene, fighter):
        scene.place_turn(len(scene.order), fighter, len(scene.order))

    def begin_turn(self, scene, fighter):
        return "asleep" not in fighter.combatant.labels

    def act(self, scene, actor, action):
        target = actor and next((foe for foe in scene.foes(actor) if health(foe) > 0), None)
        if not target:
            raise FailedPrecondition("a blow takes two")
        if actor is not scene.current:
            scene.forbid("NOT_YOUR_TURN", OUT_OF_TURN(who=scene.current))
        blow = scene.total(DieRole.DAMAGE, 2, actor.id)
        scene.note(BLOW, actor.id, blow)
        scene.tell("strike", STRIKES(who=actor, whom=target), actor)
        if scene.ask(target, "block", BLOCK(who=actor), OPTIONS, "block") == "block":
            blow = max(blow - scene.total(DieRole.ARMOR, 1, target.id), 0)
        target.combatant.labels["health"] = str(health(target) - blow)
        scene.tell("damage", HURT(who=target), target, details=LEFT(n=health(target)))

    def auto_turn(self, scene, fighter):
        self.act(scene, fighter, api.Action())

    def pass_time(self, scene, seconds):
        for each in scene.fighters:
            each.combatant.labels["health"] = str(health(each) + seconds // 3600)

    def offers(self, scene, fighter):
        return ()

    def glance(self, scene, fighter):
        conditions = [Condition(id="armed", obvious=True), Condition(id="afraid")]
        return Glance(gauges=[Gauge(id="health", value=health(fighter))], conditions=conditions)

    def gauges(self, scene):
        return []


DUEL = replace(fallout.GAME, fight=Duel())
GAMES_WITH_DUEL = tuple(DUEL if game is fallout.GAME else game for game in GAMES)
