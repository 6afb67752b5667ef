"""Boarding, driving, attacking and repairing vehicles."""

from msgspec.structs import replace

from rulekeeper.api import jurassic as api
from rulekeeper.api.common import DieRole
from rulekeeper.api.yearzero import FightVehicle, Range
from rulekeeper.errors import conflict
from rulekeeper.games.jurassic.attack import choose_action
from rulekeeper.games.jurassic.critical import BROKEN_AT
from rulekeeper.games.jurassic.damage import hit_vehicle
from rulekeeper.games.jurassic.fight import (
    arms,
    attacks,
    bodies,
    budget,
    moves,
    panics,
    rolls,
    strikes,
    text,
)
from rulekeeper.games.jurassic.fight import refusal_text as why
from rulekeeper.games.jurassic.fight.budget import Bars, Cost
from rulekeeper.games.jurassic.fight.clock import SHIFT
from rulekeeper.games.jurassic.fight.rolls import Attempt
from rulekeeper.games.jurassic.fight.sheets import Fighter, Scene, stands
from rulekeeper.games.jurassic.skills import CRAFTING, PILOTING
from rulekeeper.games.jurassic.strike import Strike, attack_pool, has_magazine, prepare, reaches
from rulekeeper.games.table import GM
from rulekeeper.games.yearzero import vehicles
from rulekeeper.games.yearzero.fight import garage, zones
from rulekeeper.games.yearzero.fight.refusals import Bar
from rulekeeper.games.yearzero.vehicle_text import CANNOT_REPAIR


def board_bars(scene: Scene, actor: Fighter, action: api.BoardAction) -> Bars:
    vehicle, sheet = garage.find(scene, action.vehicle_id), actor.sheet
    entry, inside = garage.entry_of(scene, vehicle), sheet.vehicle_id == vehicle.id
    yield from budget.bars(scene, actor, Cost.MOVE)
    if not inside:
        yield from moves.footing_bars(actor)
    if sheet.creature or sheet.zone != vehicle.zone:
        yield Bar("OUT_OF_RANGE", why.OUT_OF_REACH(whom=entry.name))
    driver = garage.driver_of(scene, vehicle)
    wheel_is_taken = action.driving and driver is not None and stands(driver)
    is_full = (
        not action.driving if inside else len(garage.aboard(scene, vehicle)) > entry.passengers
    )
    if wheel_is_taken or is_full:
        yield Bar("NO_SEAT", why.NO_SEAT)


def board(scene: Scene, actor: Fighter, action: api.BoardAction) -> None:
    vehicle, sheet = garage.find(scene, action.vehicle_id), actor.sheet
    budget.spend(scene, actor, Cost.MOVE)
    if sheet.vehicle_id != vehicle.id and not moves.retreat(scene, actor):
        return
    if action.driving and (driver := garage.driver_of(scene, vehicle)):
        driver.sheet.driving = False
    sheet.vehicle_id, sheet.driving, sheet.zone = vehicle.id, action.driving, vehicle.zone
    told = text.TAKES_THE_WHEEL if action.driving else text.BOARDS
    scene.tell("board", told(who=actor, vehicle=garage.entry_of(scene, vehicle).name), actor)


def alight_bars(scene: Scene, actor: Fighter, _: api.AlightAction) -> Bars:
    yield from budget.bars(scene, actor, Cost.MOVE)
    if not actor.sheet.vehicle_id:
        yield Bar("NOT_ABOARD", why.NOT_ABOARD(who=actor))


def alight(scene: Scene, actor: Fighter, _: api.AlightAction) -> None:
    budget.spend(scene, actor, Cost.MOVE)
    actor.sheet.vehicle_id, actor.sheet.driving = "", False
    scene.tell("alight", text.ALIGHTS(who=actor), actor)


def drive_bars(scene: Scene, actor: Fighter, action: api.DriveAction) -> Bars:
    yield from budget.bars(scene, actor, Cost.MOVE)
    zone = zones.find_zone(scene.fight, action.zone)
    strikes.wheel_of(scene, actor)
    if not _road(scene, actor, zone.id):
        yield Bar("NO_WAY", why.NO_WAY(to=zone.name))


def drive(scene: Scene, actor: Fighter, action: api.DriveAction) -> None:
    vehicle, road = (
        strikes.wheel_of(scene, actor),
        _road(scene, actor, action.zone) or [action.zone],
    )
    budget.spend(scene, actor, Cost.MOVE)
    request, attempt = api.DriveRequest(state=vehicle.state), None
    if len(road) > 1:
        handling = vehicles.drive(api.DriveResponse, request, scene).modifier
        extra = scene.modifier(text.HANDLING, actor.id, handling)
        attempt = Attempt(scene, actor, rolls.pool_for(scene, actor, PILOTING, extra))
        request.successes = attempt.roll(len(road) - 1)
    vehicle.zone = road[: vehicles.drive(api.DriveResponse, request, scene).zones][-1]
    for each in garage.aboard(scene, vehicle):
        bodies.step_back(scene, each)
        each.sheet.zone = vehicle.zone
    told = text.DRIVES(who=actor, to=zones.place_of(scene.fight, actor))
    if attempt:
        attempt.tell("drive", told)
        attempt.settle()
    else:
        scene.tell("drive", told, actor)


def attack_bars(scene: Scene, actor: Fighter, action: api.AttackVehicleAction) -> Bars:
    vehicle, sheet = garage.find(scene, action.vehicle_id), actor.sheet
    if action.weapon and (action.ram or sheet.creature):
        raise conflict("weapon", "is neither for a ram nor for a monster")
    if not scene.is_fighting:
        yield Bar("NO_FIGHT", why.NO_FIGHT)
    yield from budget.bars(scene, actor, Cost.ACTION)
    if strikes.is_fleeing(scene, actor):
        yield Bar("PANICKED", why.FLEEING(who=actor))
    in_reach = sheet.zone == vehicle.zone
    if action.ram:
        in_reach &= strikes.wheel_of(scene, actor) is not vehicle
    elif not sheet.creature:
        weapon = arms.named(scene, actor, action.weapon)
        yield from arms.attack_bars(scene, actor, weapon)
        in_reach |= reaches(weapon, Range.MEDIUM)
    if not (in_reach and zones.in_sight(scene.fight, sheet.zone, vehicle.zone)):
        yield Bar("OUT_OF_RANGE", why.OUT_OF_REACH(whom=garage.entry_of(scene, vehicle).name))


def attack(scene: Scene, actor: Fighter, action: api.AttackVehicleAction) -> None:
    vehicle, reply = garage.find(scene, action.vehicle_id), api.AttackResponse()
    budget.spend(scene, actor, Cost.ACTION)
    with scene.cast(attacker=actor):
        strike = choose_action(
            prepare(request_for(scene, actor, action), scene.library), reply, scene
        )
        weapon, name = strike.weapon, garage.entry_of(scene, vehicle).name
        scene.tell("declare", text.ATTACKS(who=actor, whom=name, how=weapon.name), actor)
        attacks.commit(actor, weapon)
        if not strike.is_rolled:
            return
        mishap = text.EMPTY_MAGAZINE if has_magazine(weapon) else text.ANY_MISHAP
        attempt = Attempt(scene, actor, attack_pool(strike, scene), mishap)
        successes = attempt.roll()
    if attempt.mishap and has_magazine(weapon):
        arms.empty(actor, weapon)
    attempt.tell("attack", (text.HITS if successes else text.MISSES)(who=actor, whom=name))
    if successes:
        _damage(scene, actor, vehicle, strike, successes)
    attempt.settle()


def request_for(scene: Scene, actor: Fighter, action: api.AttackVehicleAction) -> api.AttackRequest:
    vehicle = garage.find(scene, action.vehicle_id)
    distance = zones.range_of(scene.fight, actor.sheet.zone, vehicle.zone)
    blow = api.AttackAction(target_id=actor.id, weapon=action.weapon, ram=action.ram)
    request = strikes.attacker_side(scene, actor, blow, distance, vehicle.zone)
    request.target = api.Target(
        size=api.Size.LARGE, protection=garage.entry_of(scene, vehicle).protection
    )
    return request


def repair_bars(scene: Scene, actor: Fighter, action: api.RepairAction) -> Bars:
    vehicle = garage.find(scene, action.vehicle_id)
    if vehicle.state.beyond_repair:
        raise Bar("BEYOND_REPAIR", CANNOT_REPAIR).refusal()
    if scene.is_fighting:
        yield Bar("FIGHT_IS_ON", why.FIGHT_IS_ON)
    yield from budget.bars(scene, actor, Cost.FREE)
    if actor.sheet.zone != vehicle.zone:
        yield Bar("OUT_OF_RANGE", why.OUT_OF_REACH(whom=garage.entry_of(scene, vehicle).name))
    if scene.board.seconds < vehicle.next_repair_at:
        yield Bar("ALREADY_TRIED", why.ONE_REPAIR)


def repair(scene: Scene, actor: Fighter, action: api.RepairAction) -> None:
    vehicle = garage.find(scene, action.vehicle_id)
    attempt = Attempt(scene, actor, rolls.pool_for(scene, actor, CRAFTING))
    request = api.RepairVehicleRequest(state=vehicle.state, successes=attempt.roll())
    done = vehicles.repair(api.RepairVehicleResponse, request, scene)
    vehicle.state, vehicle.next_repair_at = done.state, scene.board.seconds + SHIFT
    name = garage.entry_of(scene, vehicle).name
    attempt.tell("repair", text.REPAIRS(who=actor, vehicle=name, result=done.summary))
    attempt.settle()


def _road(scene: Scene, actor: Fighter, zone: str) -> list[str] | None:
    return zones.route(scene.fight, actor.sheet.zone, zone, zones.is_see_through)


def _damage(
    scene: Scene, actor: Fighter, vehicle: FightVehicle, strike: Strike, successes: int
) -> None:
    crew = [each for each in garage.aboard(scene, vehicle) if not each.sheet.dead]
    driver = garage.driver_of(scene, vehicle)
    riders = [each for each in crew if each is not driver]
    request = api.VehicleDamageRequest(
        state=replace(vehicle.state, passengers=len(riders)), successes=successes
    )
    if driver and stands(driver):
        request.driving = max(rolls.net_value(scene, driver, PILOTING), 0)
        request.stress = driver.sheet.stress
    with scene.cast(attacker=actor, target=driver or actor):
        done = scene.resolve(lambda each, table: hit_vehicle(each, strike.weapon, table), request)
    vehicle.state, part = done.state, done.component
    name = garage.entry_of(scene, vehicle).name
    scene.tell(
        "vehicle-damage", text.SUFFERS(who=name, what=done.summary), outcome=replace(done, dice=[])
    )
    if driver and done.loses_turn:
        driver.sheet.skidding = True
    if driver and part and part.hits_driver:
        bodies.hurt(scene, driver, done.damage)
    if part and part.hits_passenger:
        rider = riders[scene.draw(DieRole.TABLE, min(len(riders), 256), GM) - 1]
        bodies.hurt(scene, rider, done.damage)
        if not (rider.sheet.dead or rider.sheet.creature or rider.sheet.damage_taken == BROKEN_AT):
            bodies.maim(scene, rider)
    for each in crew:
        armor = scene.library.get(api.Armor, each.sheet.armor)
        bodies.hurt(scene, each, max(done.occupant_damage - (armor.protection if armor else 0), 0))
    if driver and done.panic:
        panics.test(scene, [driver])
