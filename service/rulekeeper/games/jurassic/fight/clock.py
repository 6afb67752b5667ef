"""Time passing: death rolls, rest, and injuries and panics that wear off."""

from rulekeeper.api import jurassic as api
from rulekeeper.api.jurassic import Lasts
from rulekeeper.games.fight import HOUR, MINUTE
from rulekeeper.games.jurassic.care import recover
from rulekeeper.games.jurassic.care_text import INJURY_HEALS
from rulekeeper.games.jurassic.critical import death_roll, row_of
from rulekeeper.games.jurassic.fight import bodies, text
from rulekeeper.games.jurassic.fight import refusal_text as why
from rulekeeper.games.jurassic.fight.sheets import Fighter, Scene, is_dying, panic_row, value_of
from rulekeeper.games.jurassic.skills import ENDURANCE

ROUND, STRETCH, SHIFT = 10, 10 * MINUTE, 6 * HOUR


def elapse(scene: Scene, seconds: int, resting: bool) -> None:
    for fighter in scene.fighters:
        sheet = fighter.sheet
        if sheet.dead or sheet.creature:
            continue
        if sheet.injury:
            _carry_injury(scene, fighter, seconds)
        if sheet.panics and not sheet.dead:
            _outlast_panics(scene, fighter, seconds)
        if resting and not (sheet.dead or is_dying(sheet, scene.library)):
            _rest(scene, fighter, seconds)


def end_injury(scene: Scene, fighter: Fighter, *spans: Lasts) -> None:
    """Ends the fighter's injury if it lasts for one of these spans. The dying do not heal."""
    sheet = fighter.sheet
    if not sheet.injury or sheet.dead or is_dying(sheet, scene.library):
        return
    row = row_of(sheet.injury, scene.library)
    if row.lasts in spans:
        sheet.injury, sheet.injury_seconds, sheet.stabilized = 0, 0, False
        bodies.update(scene, fighter)
        details = INJURY_HEALS(name=row.name)
        scene.tell("healed", text.IS_BETTER(who=fighter), fighter, details=details)


def can_end_scenario(scene: Scene) -> bool:
    """Whether that would heal someone, and nobody is dying."""
    injured = [each.sheet for each in scene.fighters if each.sheet.injury and not each.sheet.dead]
    return bool(injured) and not any(is_dying(sheet, scene.library) for sheet in injured)


def end_scenario(scene: Scene) -> None:
    scene.require_gm()
    if scene.is_fighting:
        scene.forbid("FIGHT_IS_ON", why.FIGHT_IS_ON)
    for fighter in scene.fighters:
        if is_dying(fighter.sheet, scene.library):
            scene.forbid("DYING", why.DYING(who=fighter))
            fighter.sheet.stabilized = True
    scene.tell("scenario-ends", text.SCENARIO_ENDS)
    for fighter in scene.fighters:
        end_injury(scene, fighter, Lasts.FIGHT, Lasts.SHIFT, Lasts.SCENARIO)


def _carry_injury(scene: Scene, fighter: Fighter, seconds: int) -> None:
    sheet = fighter.sheet
    before, after = sheet.injury_seconds, sheet.injury_seconds + seconds
    sheet.injury_seconds = after % SHIFT
    for _ in range(after // STRETCH - before // STRETCH):
        if not is_dying(sheet, scene.library):
            break
        _roll_for_death(scene, fighter)
    if after >= SHIFT:
        end_injury(scene, fighter, Lasts.SHIFT)


def _roll_for_death(scene: Scene, fighter: Fighter) -> None:
    sheet = fighter.sheet
    endurance = value_of(sheet, ENDURANCE, scene.library)
    request = api.DeathRollRequest(endurance=endurance, stress=sheet.stress)
    rolled = scene.resolve(lambda each, table: death_roll(each, table, fighter.id), request)
    sheet.dead = rolled.dead
    bodies.update(scene, fighter)
    summary = (text.DIES if rolled.dead else text.HOLDS_ON)(who=fighter)
    scene.tell("death-roll", summary, fighter, details=rolled.summary, outcome=rolled)


def _outlast_panics(scene: Scene, fighter: Fighter, seconds: int) -> None:
    sheet = fighter.sheet
    for panic in list(sheet.panics):
        panic.seconds = min(panic.seconds + seconds, STRETCH)
        row = panic_row(panic.total, scene.library)
        if panic.seconds == STRETCH and not row.permanent:
            sheet.panics.remove(panic)
            scene.tell("panic-ends", text.PANIC_ENDS(who=fighter, name=row.name), fighter)
    bodies.update(scene, fighter)


def _rest(scene: Scene, fighter: Fighter, seconds: int) -> None:
    sheet = fighter.sheet
    before, after = sheet.rest_seconds, sheet.rest_seconds + seconds
    sheet.rest_seconds = after % SHIFT
    stretches = after // STRETCH - before // STRETCH
    if not stretches:
        return
    end_injury(scene, fighter, Lasts.FIGHT)
    request = api.RecoverRequest(
        damage_taken=sheet.damage_taken,
        stress=sheet.stress,
        stretches=stretches,
        shifts=after // SHIFT,
        deprived=sheet.deprived,
        unsafe=sheet.unsafe,
    )
    rested = recover(request, scene)
    if (rested.damage_taken, rested.stress) != (sheet.damage_taken, sheet.stress):
        sheet.damage_taken, sheet.stress = rested.damage_taken, rested.stress
        rested.injury = sheet.injury
        bodies.update(scene, fighter)
        scene.tell("rest", text.RESTS(who=fighter), fighter, details=rested.summary, outcome=rested)
    sheet.prone &= sheet.defenseless
