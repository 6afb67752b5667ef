"""What a fighter may do now, as labelled actions."""

from collections.abc import Callable, Iterator, Sequence

from rulekeeper.api import fallout as api
from rulekeeper.api.yearzero import EndChaseAction, Range, SwapAction
from rulekeeper.games.fallout.attack.setting import UNARMED
from rulekeeper.games.fallout.fight import actions, care, gear, monsters
from rulekeeper.games.fallout.fight.body import Body, Fighter, Scene, present_in, stands
from rulekeeper.games.fallout.fight.chases import CHASES
from rulekeeper.games.fallout.fight.text import labels, names
from rulekeeper.games.yearzero.fight import garage, parties, zones
from rulekeeper.games.yearzero.fight.chase_text import END
from rulekeeper.games.yearzero.fight.text import SWAP_WITH
from rulekeeper.text import Text

BURST = 3
_SPECIAL_ATTACKS = (
    api.SpecialAttack.GRAPPLE,
    api.SpecialAttack.DISARM,
    api.SpecialAttack.TRIP,
    api.SpecialAttack.SHOVE,
)

Offers = Iterator[tuple[Text, api.Action]]


def offers(scene: Scene, fighter: Fighter) -> Offers:
    if not stands(fighter):
        comes_back = api.Action(move=api.MoveAction())
        if fighter.sheet.withdrawn and actions.is_allowed(scene, fighter, comes_back):
            yield labels.COME_BACK, comes_back
        return
    for kind in _kinds(scene, fighter):
        yield from (
            each for each in kind(scene, fighter) if actions.is_allowed(scene, fighter, each[1])
        )
    for label, step in CHASES.offers(scene, fighter):
        yield label, api.Action(chase_step=step)
    if scene.by_gm and scene.fight.chase and fighter is next(filter(stands, scene.fighters)):
        yield END, api.Action(end_chase=EndChaseAction())


def _kinds(scene: Scene, who: Fighter) -> Sequence[Callable[[Scene, Fighter], Offers]]:
    if scene.current is who:
        return _attacks, _gear, _moves, _vehicles, _care, _in_a_fight
    if scene.is_fighting:
        return (_karma_swap,)
    if parties.role_of(scene.fight.chase, who):
        return _attacks, _gear
    return _care, _gear, _vehicles, _between_fights


def weapons_of(body: Body) -> list[api.Weapon]:
    """The one in hand first, and bare hands among them."""
    ids = dict.fromkeys([body.sheet.in_hand, *body.sheet.weapons, UNARMED])
    return [body.weapon(each) for each in ids]


def can_act_on(scene: Scene, who: Fighter, whom: Fighter) -> bool:
    """Whether a monster is near enough for its table to be worth rolling."""
    creature = Body(scene, who).creature
    rows = creature.actions if creature else []
    near = who.sheet.zone == whom.sheet.zone
    return near or any(monsters.reaches(scene, who, whom, row) for row in rows)


def _attacks(scene: Scene, who: Fighter) -> Offers:
    body = Body(scene, who)
    for whom in filter(stands, scene.foes(who)):
        if body.monster:
            if can_act_on(scene, who, whom):
                yield labels.ACT_ON(whom=whom), _attack(whom)
            continue
        for weapon in weapons_of(body):
            yield labels.ATTACK(whom=whom, name=weapon.name), _attack(whom, weapon=weapon.id)
            if weapon.automatic and gear.reach(weapon, scene.library) is not Range.ENGAGED:
                label = labels.BURST(whom=whom, name=weapon.name, n=BURST)
                yield label, _attack(whom, weapon=weapon.id, burst=BURST)
        if who.sheet.driving or parties.opening_of(scene.fight.chase, who):
            ram = api.AttackAction(target_id=whom.id, ram=True)
            yield labels.RAM(whom=whom), api.Action(attack=ram)
        if whom.id in who.sheet.engaged_ids:
            for special in (*_SPECIAL_ATTACKS, api.SpecialAttack.STRANGLE):
                yield (
                    labels.SPECIAL_ATTACK(name=names.SPECIAL_ATTACKS[special], whom=whom),
                    _attack(whom, special=special),
                )
    yield labels.BREAK_FREE, api.Action(break_free=api.BreakFreeAction())
    yield labels.RELEASE, api.Action(release=api.ReleaseAction())


def _attack(
    whom: Fighter,
    weapon: str = "",
    burst: int | None = None,
    special: api.SpecialAttack = api.SpecialAttack.UNSPECIFIED,
) -> api.Action:
    return api.Action(
        attack=api.AttackAction(target_id=whom.id, weapon=weapon, burst=burst, special=special)
    )


def _gear(scene: Scene, who: Fighter) -> Offers:
    body = Body(scene, who)
    for weapon in weapons_of(body):
        if weapon.id != UNARMED:
            yield labels.DRAW(name=weapon.name), api.Action(draw=api.DrawAction(weapon=weapon.id))
            reload = api.ReloadAction(weapon=weapon.id)
            yield labels.RELOAD(name=weapon.name), api.Action(reload=reload)
    if who.sheet.armor_charge == 0:
        yield labels.RECHARGE, api.Action(reload=api.ReloadAction(armor=True))
    yield labels.STAND_UP, api.Action(stand_up=api.StandUpAction())
    for item in (scene.library.find(api.Consumable, each) for each in who.sheet.items):
        yield labels.USE(name=item.name), api.Action(consume=api.ConsumeAction(consumable=item.id))
        for whom in scene.allies(who) if item.revives else ():
            given = api.ConsumeAction(consumable=item.id, target_id=whom.id)
            yield labels.GIVE(name=item.name, whom=whom), api.Action(consume=given)


def _moves(scene: Scene, who: Fighter) -> Offers:
    body, near = Body(scene, who), zones.borders_of(scene.fight, who.sheet.zone)
    for zone in scene.fight.zones:
        if body.powered or zone.id in near:
            yield labels.GO_TO(zone=zone.name), api.Action(move=api.MoveAction(zone=zone.id))
        if zone.id in near and (door := near[zone.id].door):
            label = labels.SHUT if door.open else labels.PICK if door.locked else labels.OPEN
            yield label(zone=zone.name), api.Action(door=api.DoorAction(zone=zone.id))
            if door.locked and not door.open and not body.monster:
                batter = api.AttackAction(door_to=zone.id)
                yield labels.BATTER(zone=zone.name), api.Action(attack=batter)
    for whom in present_in(scene, who.sheet.zone):
        if whom is who:
            continue
        if stands(whom) if whom.side != who.side else any(care.needs(scene, whom)):
            yield labels.CLOSE_IN(whom=whom), api.Action(move=api.MoveAction(toward_id=whom.id))
    yield labels.STEP_BACK, api.Action(move=api.MoveAction())
    yield labels.TAKE_COVER, api.Action(take_cover=api.TakeCoverAction())
    yield labels.DROP_PRONE, api.Action(drop_prone=api.DropProneAction())


def _care(scene: Scene, who: Fighter) -> Offers:
    for whom in () if Body(scene, who).monster else (who, *scene.allies(who)):
        for need in care.needs(scene, whom):
            treat = api.TreatAction(target_id=whom.id, treatment=need)
            yield labels.CARE[need](whom=whom), api.Action(treat=treat)


def _in_a_fight(scene: Scene, who: Fighter) -> Offers:
    yield labels.AIM, api.Action(aim=api.AimAction())
    yield labels.AIM_WITH_SCOPE, api.Action(aim=api.AimAction(scope=True))
    for whom in scene.by_id.values():
        yield SWAP_WITH(whom=whom), api.Action(swap=SwapAction(target_id=whom.id))
    yield labels.FLEE, api.Action(flee=api.FleeAction())


def _karma_swap(scene: Scene, who: Fighter) -> Offers:
    current = scene.current
    if scene.by_gm and scene.fight.karma and who.sheet.creature and current:
        swap = api.KarmaSwapAction(target_id=current.id)
        yield labels.KARMA_SWAP(who=who, whom=current), api.Action(karma_swap=swap)


def _between_fights(scene: Scene, who: Fighter) -> Offers:
    if who.sheet.creature:
        return
    for weapon in weapons_of(Body(scene, who)):
        yield labels.REPAIR(name=weapon.name), api.Action(repair=api.RepairAction(weapon=weapon.id))
    label = labels.VATS_OFF if who.sheet.vats else labels.VATS_ON
    yield label, api.Action(vats=api.VatsAction(on=not who.sheet.vats))
    for whom in filter(stands, scene.foes(who)):
        yield labels.SNEAK(whom=whom), api.Action(sneak=api.SneakAction(target_id=whom.id))


def _vehicles(scene: Scene, who: Fighter) -> Offers:
    for vehicle in scene.fight.vehicles:
        name = garage.entry_of(scene, vehicle).name
        for label, driving in ((labels.BOARD, False), (labels.TAKE_THE_WHEEL, True)):
            board = api.BoardAction(vehicle_id=vehicle.id, driving=driving)
            yield label(name=name), api.Action(board=board)
        repair = api.RepairVehicleAction(vehicle_id=vehicle.id)
        yield labels.REPAIR(name=name), api.Action(repair_vehicle=repair)
        body = Body(scene, who)
        if not body.monster and any(f.side != who.side for f in garage.aboard(scene, vehicle)):
            words = labels.ATTACK(whom=name, name=body.weapon().name)
            yield words, api.Action(attack=api.AttackAction(vehicle_id=vehicle.id))
    if who.sheet.vehicle_id:
        yield labels.ALIGHT, api.Action(alight=api.AlightAction())
        yield labels.START_ENGINE, api.Action(start_engine=api.StartEngineAction())
    for zone in scene.fight.zones if who.sheet.driving else ():
        yield labels.DRIVE(zone=zone.name), api.Action(drive=api.DriveAction(zone=zone.id))
