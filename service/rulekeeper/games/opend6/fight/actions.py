"""Which rule plays each action, and the odds of those that roll."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from rulekeeper.api import opend6 as api
from rulekeeper.errors import FailedPrecondition, conflict, missing, within
from rulekeeper.games.opend6.fight import (
    attacks,
    budget,
    chases,
    checks,
    guards,
    harm,
    healing,
    movement,
    shots,
    text,
    vehicles,
    weapons,
)
from rulekeeper.games.opend6.fight.rolls import roll_of
from rulekeeper.games.opend6.fight.state import (
    Fighter,
    Scene,
    budget_of,
    distance,
    heed,
    pilot_of,
    tidy,
)

_NEED_AN_ACTOR: dict[type, tuple[str, Callable[[Scene, Fighter, Any], None]]] = {
    api.DeclareAction: ("declare", budget.declare),
    api.AttackAction: ("attack", attacks.attack),
    api.CoordinatedAttackAction: ("coordinatedAttack", attacks.coordinated_attack),
    api.DefendAction: ("defend", guards.defend),
    api.MoveAction: ("move", movement.move),
    api.CheckAction: ("check", checks.check),
    api.TreatAction: ("treat", healing.treat),
    api.ReloadAction: ("reload", weapons.reload),
    api.BreakFreeAction: ("breakFree", checks.break_free),
    api.ReleaseAction: ("release", checks.release),
    api.AcrobaticsAction: ("acrobatics", checks.acrobatics),
    api.BoardAction: ("board", vehicles.board),
    api.RamAction: ("ram", vehicles.ram),
    api.FleeAction: ("flee", movement.flee),
    api.RestAction: ("rest", healing.rest),
}
_NEED_NOBODY: dict[type, tuple[str, Callable[[Scene, Fighter | None, Any], None]]] = {
    api.StartChaseAction: ("startChase", chases.start_chase),
    api.ChaseStepAction: ("chaseStep", chases.chase_step),
    api.EndChaseAction: ("endChase", chases.end_chase),
    api.HazardAction: ("hazard", harm.hazard),
    api.CollisionAction: ("collision", vehicles.collision),
    api.RepairAction: ("repair", vehicles.repair),
}
_STRANGER = "3D"
"""Each attribute of someone whose sheet the asker may not read: the average of a new one."""


def act(scene: Scene, actor: Fighter | None, action: api.Action) -> None:
    arm = action.action
    if arm is None:
        raise missing("", "give an action, such as attack or move")
    if type(arm) in _NEED_NOBODY:
        field, free = _NEED_NOBODY[type(arm)]
        with within(field):
            free(scene, actor, arm)
    elif actor is None:
        raise FailedPrecondition(text.NAME_AN_ACTOR, reason="NO_ACTOR")
    elif actor.sheet.vehicle:
        raise FailedPrecondition(text.VEHICLES_DO_NOT_ACT, reason="CANNOT_ACT")
    else:
        field, rule = _NEED_AN_ACTOR[type(arm)]
        with within(field):
            rule(scene, actor, arm)
    tidy(scene)


def odds(scene: Scene, actor: Fighter, action: api.Action) -> api.OddsRequest:
    if attack := action.attack:
        with within("attack"):
            return api.OddsRequest(attack=_attack(scene, actor, attack))
    if not (check := action.check):
        raise conflict("", "odds are given for attack and check")
    acting = _as_acting(scene, actor)
    budget.spend(scene, acting)
    with within("check"):
        request = checks.request_of(scene, acting, check, len(set(check.helper_ids)))
        if check.target_id is None:
            return api.OddsRequest(roll=request)
        skill, _ = checks.find_skill(scene, check.opposing_skill or check.skill, "opposingSkill")
        opponent = roll_of(scene, _as_known(scene, scene.by_id[check.target_id]), skill)
    return api.OddsRequest(opposed_roll=api.OpposedRollRequest(active=request, opponent=opponent))


def _attack(scene: Scene, actor: Fighter, action: api.AttackAction) -> api.AttackRequest:
    options = attacks.options_of(scene, action)
    victim = _as_known(scene, scene.by_id[action.target_id])
    weapon = weapons.find_carried(scene, actor, action.weapon)
    if not (action.situation and action.situation.how_far is not None):
        heed(scene, weapons.why_too_far(weapon, distance(actor, victim)))
    acting = _as_acting(scene, actor)
    budget.spend_attacking(scene, acting, attacks.actions_for(options))
    request = shots.request_of(scene, acting, victim, action)
    target, sheet = request.target, victim.sheet
    pilot = pilot_of(scene, victim)
    if pilot and not (scene.knows(pilot) and scene.knows(victim)):
        request.target = target = guards.unguarded(target)
    if not sheet.vehicle:
        target.wound_level, target.spare_levels = sheet.wound_level, sheet.spare_levels or 0
        target.max_hit_points, target.hit_points = sheet.max_hit_points, sheet.hit_points
    return request


def _as_acting(scene: Scene, actor: Fighter) -> Fighter:
    """A stand-in whose actions may be spent, as odds change no sheet."""
    sheet = structs.replace(actor.sheet, budget=structs.replace(budget_of(actor)))
    return Fighter(actor.combatant, sheet, scene.mentions)


def _as_known(scene: Scene, fighter: Fighter) -> Fighter:
    if scene.knows(fighter):
        return fighter
    sheet = fighter.sheet
    seen = api.Sheet(
        attributes=api.Attributes(**dict.fromkeys(text.ATTRIBUTES, _STRANGER)),
        position=sheet.position,
        cover=sheet.cover,
        vehicle_id=sheet.vehicle_id,
        vehicle=api.Vehicle(resistance=_STRANGER) if sheet.vehicle else None,
    )
    return Fighter(fighter.combatant, seen, scene.mentions)
