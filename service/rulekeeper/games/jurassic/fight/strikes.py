"""From two sheets and the map to the request of a stateless attack, and what forbids one."""

from rulekeeper.api import jurassic as api
from rulekeeper.api.jurassic import SpecialAttack
from rulekeeper.api.yearzero import Range
from rulekeeper.errors import conflict
from rulekeeper.games.jurassic.fight import arms, budget, checks, rolls
from rulekeeper.games.jurassic.fight import refusal_text as why
from rulekeeper.games.jurassic.fight.budget import Bars, Cost
from rulekeeper.games.jurassic.fight.sheets import Fighter, Scene, creature_of, panics_of, value_of
from rulekeeper.games.jurassic.skills import CLOSE_COMBAT, RANGED_COMBAT
from rulekeeper.games.jurassic.strike import reaches
from rulekeeper.games.yearzero.fight import parties, zones
from rulekeeper.games.yearzero.fight.chase_text import NO_OPENING
from rulekeeper.games.yearzero.fight.refusals import Bar


def request_for(scene: Scene, actor: Fighter, action: api.AttackAction) -> api.AttackRequest:
    sheet, target = actor.sheet, scene.by_id[action.target_id]
    distance = range_to(scene, actor, target)
    situation = api.Situation(
        range=distance,
        modifier=action.modifier,
        helpers=len(action.helper_ids),
        darkness=scene.fight.darkness or zones.find_zone(scene.fight, target.sheet.zone).dark,
    )
    if sheet.creature:
        attacker = api.Attacker(creature=sheet.creature, action=action.action, prone=sheet.prone)
    else:
        weapon = arms.named(scene, actor, action.weapon)
        skill = RANGED_COMBAT if weapon.ranged else CLOSE_COMBAT
        attacker = api.Attacker(
            pool=value_of(sheet, skill, scene.library),
            stress=sheet.stress,
            damage_taken=sheet.damage_taken,
            injury=sheet.injury,
            trembling=rolls.trembling(scene, actor, skill),
            talents=action.talents,
            weapon=weapon.id,
            prone=sheet.prone,
        )
        # What is out of reach was refused already, unless the GM forced it.
        situation.range = distance if reaches(weapon, distance) else Range.UNSPECIFIED
        situation.aimed, situation.special = sheet.aimed and weapon.ranged, action.special
        opening = parties.opening_of(scene.fight.chase, actor)
        situation.modifier += opening.modifier if opening and weapon.ranged else 0
        situation.no_push_after_panic = scene.fight.no_push_after_panic
    return api.AttackRequest(attacker=attacker, target=as_target(target), situation=situation)


def as_target(fighter: Fighter) -> api.Target:
    sheet = fighter.sheet
    return api.Target(
        armor=sheet.armor or None,
        damage_taken=sheet.damage_taken,
        current=sheet.injury,
        health=sheet.health,
        creature=sheet.creature,
        stress=sheet.stress,
        in_cover=sheet.in_cover,
        prone=sheet.prone,
        defenseless=sheet.helpless,
        surprised=sheet.surprised,
    )


def range_to(scene: Scene, actor: Fighter, target: Fighter) -> Range:
    across = parties.range_across(scene.fight.chase, actor, target)
    return across or zones.range_between(scene.fight, actor, target)


def attack_bars(scene: Scene, actor: Fighter, action: api.AttackAction) -> Bars:
    sheet, target = actor.sheet, scene.by_id[action.target_id]
    check_action(scene, actor, action)
    if target.sheet.dead:
        raise Bar("TARGET_IS_OUT", why.DEAD(who=target)).refusal()
    if parties.range_across(scene.fight.chase, actor, target):
        if not parties.opening_of(scene.fight.chase, actor):
            yield Bar("NO_OPENING", NO_OPENING)
    elif not scene.is_fighting:
        yield Bar("NO_FIGHT", why.NO_FIGHT)
    yield from budget.bars(scene, actor, Cost.ACTION)
    if target.sheet.fled:
        yield Bar("TARGET_IS_OUT", why.OUT(who=target))
    if is_fleeing(scene, actor):
        yield Bar("PANICKED", why.FLEEING(who=actor))
    yield from reach_bars(scene, actor, action)
    if action.sneak or action.ambush:
        yield from checks.unseen_bars(actor)
    if action.ambush and sheet.moves_spent > sheet.aimed:
        yield Bar("HAS_MOVED", why.AMBUSH_IS_STILL)
    yield from rolls.aid_bars(scene, actor, action)


def reach_bars(scene: Scene, actor: Fighter, action: api.AttackAction) -> Bars:
    """Whether the weapon, or the monster's action, can get at the target."""
    sheet, target = actor.sheet, scene.by_id[action.target_id]
    distance = range_to(scene, actor, target)
    if sheet.creature:
        rows = creature_of(sheet, scene.library).actions
        row = next((each for each in rows if each.roll == action.action), None)
        in_zone = row is not None and (row.whole_zone or not row.pool) and distance is Range.SHORT
        in_reach = distance is Range.ENGAGED or in_zone or (row is not None and row.ranged)
    else:
        weapon = arms.named(scene, actor, action.weapon)
        yield from arms.use_bars(scene, actor, weapon)
        if weapon.id in sheet.empty_weapons:
            yield Bar("EMPTY_MAGAZINE", why.EMPTY(weapon=weapon.name))
        in_reach = reaches(weapon, distance)
    if not in_reach:
        yield Bar("OUT_OF_RANGE", why.OUT_OF_REACH(whom=target))
    elif not (scene.fight.chase or zones.in_sight(scene.fight, sheet.zone, target.sheet.zone)):
        yield Bar("NO_LINE_OF_SIGHT", why.OUT_OF_SIGHT(whom=target))


def is_fleeing(scene: Scene, fighter: Fighter) -> bool:
    return any(effects.flees for _, effects in panics_of(fighter.sheet, scene.library))


def check_action(scene: Scene, actor: Fighter, action: api.AttackAction) -> None:
    special = action.special is not SpecialAttack.UNSPECIFIED
    if action.target_id == actor.id:
        raise conflict("targetId", "must be someone else")
    if actor.sheet.creature:
        if action.weapon or special or action.talents:
            raise conflict("weapon", "a monster acts by its table: no weapon, special or talents")
    elif action.action:
        raise conflict("action", "is for a monster")
    elif special and arms.named(scene, actor, action.weapon).ranged:
        raise conflict("special", "is for melee attacks")
