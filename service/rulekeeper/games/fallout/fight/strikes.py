"""One attack between two fighters: the stateless phases, with the decisions between them."""

from rulekeeper.api import fallout as api
from rulekeeper.api.yearzero import Range, Vehicle, VehicleState
from rulekeeper.games.fallout.attack import phases
from rulekeeper.games.fallout.attack.plan import Plan, plan_attack
from rulekeeper.games.fallout.attack.setting import (
    ATTACKS,
    UNARMED,
    Setting,
    look_up,
    reach_of,
    why_no_parry,
)
from rulekeeper.games.fallout.attack.summary import name_of, outcome_of
from rulekeeper.games.fallout.fight import budget, gear, wounds
from rulekeeper.games.fallout.fight.body import Body, Fighter, Scene, present_in, stands
from rulekeeper.games.fallout.fight.rolls import Roller
from rulekeeper.games.fallout.fight.text import decisions, events, names, steps
from rulekeeper.games.fallout.fight.text import refusals as no
from rulekeeper.games.fallout.hazards.text import RADIATION_GAINED, TIRED
from rulekeeper.games.fallout.roll import by_rule
from rulekeeper.games.yearzero.fight import garage, parties, zones
from rulekeeper.games.yearzero.fight.refusals import Bar
from rulekeeper.games.yearzero.vehicles import drive
from rulekeeper.text import Text, join

DEFENSE, PARRY, NONE = "defense", "parry", "none"


def request_of(
    scene: Scene, who: Fighter, action: api.AttackAction, target: api.Target, distance: Range
) -> api.AttackRequest:
    """What the stateless rule needs of the attacker and of the choices made."""
    body, sheet = Body(scene, who), who.sheet
    attacker = api.Attacker(creature=sheet.creature, radiation=sheet.radiation, prone=sheet.prone)
    attacker.drugs = body.drugs
    situation = api.Situation(range=distance, light=scene.fight.light, burst=action.burst)
    situation.special, situation.modifier = action.special, action.modifier
    situation.modifiers = by_rule(TIRED, body.weariness)
    situation.spotted = situation.light is api.Light.TOTAL_DARKNESS and not sheet.groping
    request = api.AttackRequest(attacker=attacker, target=target, situation=situation)
    if action.ram:
        _ram(scene, who, request)
    elif body.monster:
        attacker.weapon = action.weapon
    else:
        weapon = weapon_for(body, action)
        _arm(attacker, body, weapon)
        if gear.reach(weapon, scene.library) is not Range.ENGAGED:
            attacker.vats, attacker.ammunition = sheet.vats, gear.shots_ready(body, weapon)
            situation.aim = sheet.aim if weapon.id == sheet.in_hand else api.Aim.UNSPECIFIED
            opening = parties.opening_of(scene.fight.chase, who)
            situation.modifiers += by_rule(steps.CHASE, opening.modifier if opening else 0)
    return request


def range_between(scene: Scene, who: Fighter, whom: Fighter) -> Range:
    across = parties.range_across(scene.fight.chase, who, whom)
    return across or zones.range_between(scene.fight, who, whom)


def weapon_for(body: Body, action: api.AttackAction) -> api.Weapon:
    bare_handed = action.special is not api.SpecialAttack.UNSPECIFIED
    return body.weapon(action.weapon or (UNARMED if bare_handed else ""), "attack.weapon")


def request_against(
    scene: Scene, who: Fighter, whom: Fighter, action: api.AttackAction, openly: bool = True
) -> api.AttackRequest:
    """Unless `openly`, it holds only what anyone can see of the target."""
    body, sheet = Body(scene, whom), whom.sheet
    zone = zones.find_zone(scene.fight, sheet.zone)
    target = api.Target(prone=sheet.prone, defenseless=not stands(whom), monster=body.monster)
    if shell := _vehicle_of(scene, whom):
        target.cover_rating = scene.library.find(Vehicle, shell.vehicle).protection
    elif sheet.in_cover:
        target.cover = zone.cover
    if openly:
        target.creature, target.critical_table = sheet.creature, sheet.critical_table
        target.health, target.protection, target.drugs = sheet.health, body.protection, body.drugs
        target.robot, target.radiation_immune = body.robot, body.radiation_immune
        target.radiation_protection = sheet.radiation_protection
    elif body.monster:
        target.size = body.size
    distance = range_between(scene, who, whom)
    if action.ram and distance is Range.SHORT and not parties.role_of(scene.fight.chase, who):
        distance = Range.ENGAGED
    request = request_of(scene, who, action, target, distance)
    situation = request.situation
    assert situation
    if zone.dark and situation.light is not api.Light.TOTAL_DARKNESS:
        situation.light = api.Light.DARK
    close = distance is Range.ENGAGED and is_up_close(Body(scene, who), action)
    situation.sneak_attack = close and who.sheet.stalked_id == whom.id
    situation.unseen = sheet.lurking and bool(request.attacker.weapon) and not close
    return request


def strike(
    scene: Scene,
    who: Fighter,
    whom: Fighter,
    setting: Setting,
    row: api.CreatureAction | None = None,
) -> None:
    """`row` is that of a monster's table."""
    body = Body(scene, whom)
    parrying = _ask_parry(scene, who, whom, setting, row)
    if row and row.kind is api.CreatureActionKind.FRIGHTEN:
        setting.target.resistance = body.dice("resistance")
    with scene.cast(attacker=who, target=whom):
        plan = throw(scene, who, setting, row, whom)
        reply = phases.conclude(plan, scene)
    if reply.damage:
        wounds.take(scene, whom, reply.damage)
    if not whom.sheet.dead:
        _apply(scene, who, whom, reply.effects)
    if parrying:
        wounds.strain(scene, whom, parrying)
    aftermath(scene, who, plan, reply)


def throw(
    scene: Scene,
    who: Fighter,
    setting: Setting,
    row: api.CreatureAction | None,
    target: Text,
) -> Plan:
    """The attack's dice, its defence and its push. The attacker and the target must be cast."""
    table = Roller(scene, who)
    plan = plan_attack(setting, row, table)
    if setting.arms or (row and row.kind in ATTACKS):
        who.sheet.stalked_id = ""
    phases.throw(plan)
    pool, defense = plan.pool, plan.defense
    if plan.close_combat and defense:
        table.rival, table.answer = (target, defense), events.PARRIES
    if pool:
        pool.offer_push()
    name, outcome = (
        names.SPECIAL_ATTACKS.get(setting.situation.special) or name_of(plan),
        outcome_of(plan),
    )
    told = events.ATTACKS if outcome else events.THREATENS
    summary = told(who=who, whom=target, name=name, outcome=outcome)
    roll = pool.reply() if pool else None
    scene.tell("attack", summary, who, details=roll.summary if roll else None, outcome=roll)
    return plan


def aftermath(scene: Scene, who: Fighter, plan: Plan, reply: api.AttackResponse) -> None:
    """What an attack costs the attacker, and those nearby."""
    arms = plan.setting.arms
    if not (arms and reply.roll):
        return
    gear.use(Body(scene, who), arms.weapon, reply.ammunition_spent, reply.roll.gear_wear)
    if reply.effects.backfire:
        for each in present_in(scene, who.sheet.zone):
            wounds.hurt(scene, each, reply.effects.backfire, events.BACKFIRE)
    if reply.effects.pain and not who.sheet.dead:
        wounds.hurt(scene, who, reply.effects.pain, events.PAIN, armored=False)


def free_attack(scene: Scene, who: Fighter, whom: Fighter) -> None:
    """At someone whose retreat failed: with the weapon in hand if it serves, else bare-handed."""
    body = Body(scene, who)
    weapon = body.weapon()
    serves = gear.reach(weapon, scene.library) is Range.ENGAGED and (
        body.state_of(weapon).bonus or not weapon.bonus
    )
    action = api.AttackAction(weapon="" if body.monster or serves else UNARMED)
    setting = look_up(request_against(scene, who, whom, action), scene.library)
    setting.situation.free_attack, who.sheet.aim = True, api.Aim.UNSPECIFIED
    with scene.cast(attacker=who):
        row = phases.choose_action(setting, scene)
    if row is None or is_close(row):
        strike(scene, who, whom, setting, row)
    else:
        scene.tell("attack", events.LETS_GO_BY(who=who, whom=whom), who)


def is_close(row: api.CreatureAction) -> bool:
    return row.kind in ATTACKS and reach_of(row) is Range.ENGAGED


def _arm(attacker: api.Attacker, body: Body, weapon: api.Weapon) -> None:
    sheet, skill = body.sheet, body.library.find(api.Skill, weapon.skill)
    attacker.weapon, attacker.gear = weapon.id, body.state_of(weapon).bonus
    attacker.attribute, attacker.skill = (
        body.written(skill.attribute),
        sheet.skills.get(skill.id, 0),
    )
    attacker.power_armor, attacker.perks = body.powered, sheet.perks
    if sheet.injuries:
        attacker.injuries = [injury.roll for injury in sheet.injuries]
        attacker.critical_table = body.critical_table.id


def _vehicle_of(scene: Scene, who: Fighter) -> VehicleState | None:
    chase = scene.fight.chase
    if chase and (role := parties.role_of(chase, who)):
        return parties.parties(chase)[role].vehicle
    return garage.find(scene, who.sheet.vehicle_id).state if who.sheet.vehicle_id else None


def _ram(scene: Scene, who: Fighter, request: api.AttackRequest) -> None:
    """The vehicle is a close combat weapon of the request's own, which nothing parries."""
    state = _vehicle_of(scene, who)
    if state is None:
        raise Bar("NOT_ABOARD", no.NOT_ABOARD(who=who)).refusal()
    handling = drive(api.DriveResponse, api.DriveRequest(state=state), scene)
    weapon = api.Weapon(id="ram", name=events.RAM, skill="pilot", range=Range.ENGAGED)
    weapon.damage, request.content = handling.ram_damage, api.Content(weapons=[weapon])
    _arm(request.attacker, Body(scene, who), weapon)
    assert request.situation
    request.situation.modifiers += by_rule(steps.HANDLING, handling.modifier)
    request.situation.free_attack, request.attacker.gear = True, None


def is_up_close(body: Body, action: api.AttackAction) -> bool:
    if body.creature and body.monster:
        return any(
            is_close(row) for row in body.creature.actions if action.action in (None, row.roll)
        )
    return action.ram or gear.reach(weapon_for(body, action), body.library) is Range.ENGAGED


def _ask_parry(
    scene: Scene, who: Fighter, whom: Fighter, setting: Setting, row: api.CreatureAction | None
) -> str | None:
    """Gives the setting the target's parry, if they make one, and returns its skill."""
    body, sheet = Body(scene, whom), whom.sheet
    if body.monster or setting.situation.range is not Range.ENGAGED or (row and not is_close(row)):
        return None
    setting.target.unarmed = sheet.in_hand == UNARMED
    if why_no_parry(setting) or not budget.can_react(scene, whom, budget.FAST):
        return None
    skill = UNARMED if setting.arms and setting.arms.skill.id == UNARMED else "melee-weapons"
    dice, weapon = body.dice(skill), body.weapon()
    if scene.library.find(api.Skill, weapon.skill).id == skill:
        dice.gear = body.state_of(weapon).bonus or 0
    turn_to_come = any(turn.combatant_id == whom.id and not turn.done for turn in scene.order)
    worth_it = body.pool(skill) + dice.gear and not (turn_to_come and sheet.actions_spent)
    options = {PARRY: decisions.PARRY, NONE: decisions.NO_PARRY}
    prompt = decisions.PARRY_IT(who=who)
    if scene.ask(whom, DEFENSE, prompt, options, PARRY if worth_it else NONE) == NONE:
        return None
    budget.spend(scene, whom, budget.FAST)
    setting.target.parry = dice
    return skill


def _apply(scene: Scene, who: Fighter, whom: Fighter, effects: api.AttackEffects) -> None:
    sheet, lines = whom.sheet, []
    if effects.knocked_down:
        sheet.prone = True
        lines.append(events.GRAPPLED if effects.grappled else events.KNOCKED_DOWN)
    if effects.disarmed and sheet.in_hand != UNARMED:
        gear.drop_weapon(whom)
        lines.append(events.DISARMED)
    if effects.grappled:
        if whom.sheet.zone != who.sheet.zone:
            wounds.relocate(scene, who, whom.sheet.zone)
        zones.engage(who, whom)
        who.sheet.grappling_id, who.sheet.prone, sheet.grappling_id = whom.id, True, ""
    if effects.shoved:
        wounds.break_contact(scene, whom)
        lines.append(events.SHOVED)
    if effects.carried_off and _carry_off(scene, who, whom):
        lines.append(events.CARRIED_OFF)
    if effects.frightened is not None:
        sheet.lost_action = effects.fright if effects.frightened else sheet.lost_action
        lines.append(events.FRIGHTENED if effects.frightened else events.STANDS_FIRM)
    if lines:
        scene.tell("effect", join(line(who=who, whom=whom) for line in lines), whom)
    if effects.radiation:
        wounds.irradiate(whom, effects.radiation)
        details = RADIATION_GAINED(n=effects.radiation)
        scene.tell("radiation", events.IRRADIATED(who=whom), whom, details=details)
    if poison := effects.poison:
        dose = api.Poisoning(kind=poison.kind, toxicity=poison.toxicity)
        wounds.expose(scene, whom, api.HazardRequest(poison=dose))


def _carry_off(scene: Scene, who: Fighter, whom: Fighter) -> bool:
    """To the adjacent zone with the fewest of the prey's allies."""
    borders = zones.borders_of(scene.fight, who.sheet.zone)
    ways = [zone for zone, border in borders.items() if zones.is_passable(border)]
    if not ways:
        return False
    lair = min(ways, key=lambda zone: sum(f.side == whom.side for f in present_in(scene, zone)))
    for each in (who, whom):
        wounds.relocate(scene, each, lair)
    zones.engage(who, whom)
    return True
