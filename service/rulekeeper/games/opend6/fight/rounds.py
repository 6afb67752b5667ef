"""Initiative, and what begins and ends with a round or a fight."""

from collections.abc import Sequence

from rulekeeper.api.common import DieRole
from rulekeeper.api.encounter import Turn
from rulekeeper.games.opend6.fight import healing, text, vehicles
from rulekeeper.games.opend6.fight.rolls import Roller, roll_of
from rulekeeper.games.opend6.fight.state import (
    ROUND,
    STOPPED,
    Fighter,
    Scene,
    is_engaged,
    score,
    stands,
)
from rulekeeper.games.opend6.pool import Throw
from rulekeeper.games.opend6.roll import judge, pool_of
from rulekeeper.games.opend6.wounds import WOUNDED
from rulekeeper.text import Phrase

_TIE_BREAKS = ("perception", "search", "dodge")
_MOST_QUIET_ROUNDS = 1000


def start(scene: Scene) -> None:
    scene.fight.quiet_rounds = 0
    for fighter in scene.fighters:
        fighter.sheet.budget = None
        if stands(fighter) and not fighter.sheet.vehicle:
            fighter.sheet.exerted |= fighter.sheet.wound_level >= WOUNDED
            scene.order.append(Turn(combatant_id=fighter.id))
    _roll_initiative(scene, scene.order)


def join(scene: Scene, fighter: Fighter) -> None:
    if fighter.sheet.vehicle:
        return
    turn = Turn(combatant_id=fighter.id)
    _roll_initiative(scene, [turn])
    rank = _rank(scene, fighter, turn.initiative)
    ahead = (_rank(scene, scene.by_id[t.combatant_id], t.initiative) >= rank for t in scene.order)
    scene.place_turn(sum(ahead), fighter, turn.initiative)


def begin_round(scene: Scene) -> None:
    if scene.board.round > 1:
        scene.fight.quiet_rounds = min(scene.fight.quiet_rounds + 1, _MOST_QUIET_ROUNDS)
        for fighter in scene.fighters:
            _end_round(scene, fighter)
        if scene.fight.initiative_each_round:
            _roll_initiative(scene, scene.order)
    scene.order.sort(
        key=lambda turn: _rank(scene, scene.by_id[turn.combatant_id], turn.initiative), reverse=True
    )


def end_fight(scene: Scene) -> None:
    for fighter in scene.fighters:
        sheet = fighter.sheet
        sheet.budget = sheet.held_defense = sheet.held_by_id = None
        sheet.shaken, sheet.surprise, sheet.reeling_rounds = False, False, 0
        if sheet.vehicle:
            sheet.vehicle.jolt = None


def pass_time(scene: Scene, seconds: int) -> None:
    now = scene.board.seconds
    for fighter in scene.fighters:
        fighter.sheet.withdrawn = False
        if vehicle := fighter.sheet.vehicle:
            vehicle.speed, vehicle.jolt = STOPPED, None
        healing.elapse(scene, fighter, now, now + seconds)


def _end_round(scene: Scene, fighter: Fighter) -> None:
    sheet, now = fighter.sheet, scene.board.seconds
    if sheet.vehicle:
        vehicles.coast(scene, fighter, sheet.vehicle)
    sheet.budget, sheet.shaken = None, False
    sheet.reeling_rounds = max(sheet.reeling_rounds - 1, 0)
    healing.elapse(scene, fighter, now - ROUND, now)


def _roll_initiative(scene: Scene, turns: Sequence[Turn]) -> None:
    """All are rolled before anyone is asked for points, so that each knows what it must beat."""
    thrown = []
    for turn in turns:
        if stands(fighter := scene.by_id[turn.combatant_id]):
            request = roll_of(scene, fighter, "perception")
            request.actions = 0
            pool = pool_of(request, scene, fighter.id)
            throw = Throw(pool, scene, fighter.id, DieRole.INITIATIVE)
            thrown.append((turn, fighter, throw))
            _announce(scene, turn, throw, text.ROLLS_INITIATIVE)
    for turn, fighter, throw in thrown if scene.fight.points_on_initiative else ():
        # The question would give away someone hidden.
        seen = (t for t in scene.order if not scene.by_id[t.combatant_id].combatant.hidden)
        best = max((each.initiative for each in seen), default=0)
        roller = Roller(scene, fighter, asking=text.ASK_ON_INITIATIVE)
        roller.boost(throw, best - throw.total, worth=False)
        if throw.spent:
            _announce(scene, turn, throw, text.RAISES_INITIATIVE)


def _announce(scene: Scene, turn: Turn, throw: Throw, phrase: Phrase) -> None:
    fighter, rolled = scene.by_id[turn.combatant_id], judge(throw)
    turn.initiative, summary = rolled.total, phrase(who=fighter, total=rolled.total)
    scene.tell("initiative", summary, fighter, details=rolled.summary, outcome=rolled)


def _rank(scene: Scene, fighter: Fighter, total: int) -> tuple[int, ...]:
    """Surprise takes the initiative, and a long weapon at close quarters loses it."""
    sheet = fighter.sheet
    unwieldy = sheet.in_hand in sheet.long_weapons
    scores = (score(scene.library, sheet, name).score for name in _TIE_BREAKS)
    return (sheet.surprise, not (unwieldy and is_engaged(scene, fighter)), total, *scores)
