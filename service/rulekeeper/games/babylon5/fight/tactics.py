"""The plain tactics of autoTurn: the first thing on a short list that the rules allow."""

from collections.abc import Iterator

from rulekeeper.api import babylon5 as api
from rulekeeper.games.babylon5.fight import actions, moves, offers, places, ships
from rulekeeper.games.babylon5.fight.sheets import BODY, Fighter, Scene, factors, stands
from rulekeeper.games.babylon5.fight.text import events
from rulekeeper.games.babylon5.notation import parse_dice
from rulekeeper.games.babylon5.tables import qualities

_LAST_ROUND = 30
_MOST_ACTIONS = 24
_FLEE = api.Action(flee=api.FleeAction())
_CHASE_STEP = api.Action(chase_step=api.ChaseStepAction())


def auto_turn(scene: Scene, fighter: Fighter) -> None:
    if scene.board.round > _LAST_ROUND:
        moves.withdraw(scene, fighter, events.BREAKS_OFF)
        return
    wishes = _on_foot if places.is_on_foot(fighter) else _in_space
    for _ in range(_MOST_ACTIONS):
        allowed = (
            each for each in wishes(scene, fighter) if offers.is_allowed(scene, fighter, each)
        )
        if not stands(fighter) or (action := next(allowed, None)) is None:
            return
        actions.act(scene, fighter, action)


def _on_foot(scene: Scene, fighter: Fighter) -> Iterator[api.Action]:
    sheet = fighter.sheet
    if sheet.acted and not sheet.extra_attacks:
        return
    if places.chase_of(scene, fighter):
        yield _CHASE_STEP
        return
    for foe in moves.foes_by_distance(scene, fighter):
        if weapons := _weapons_against(scene, fighter, foe):
            yield from _against(scene, fighter, foe, weapons)
            return
    yield _FLEE
    yield api.Action(flee=api.FleeAction(surrender=True))


def _weapons_against(scene: Scene, fighter: Fighter, foe: Fighter) -> list[api.Weapon]:
    """Those that could hurt the foe, as far as the caller knows, the hardest-hitting first."""
    sheet, library = fighter.sheet, scene.library
    stopped = -qualities(library)[-1].damage_modifier
    if scene.knows(foe):
        armor = library.find(api.Armor, foe.sheet.armor).protection if foe.sheet.armor else 0
        stopped += armor + factors(foe.sheet, library).soak
    strength, best = factors(sheet, library).damage_factor, {}
    for each in (*sheet.weapons, *BODY):
        weapon = library.find(api.Weapon, each)
        dice = parse_dice(weapon.damage)
        most = dice.number * dice.sides + dice.bonus + (0 if weapon.range_meters else strength)
        if most > stopped and not (sheet.ammunition.get(each) == 0 and sheet.reloads == 0):
            best[each] = most
    return [library.find(api.Weapon, each) for each in sorted(best, key=lambda each: -best[each])]


def _against(
    scene: Scene, fighter: Fighter, foe: Fighter, weapons: list[api.Weapon]
) -> Iterator[api.Action]:
    sheet, toward = fighter.sheet, api.Action(move=api.MoveAction(toward_id=foe.id))
    if foe.sheet.faltering:
        yield offers.knock_out(foe)
    for weapon in weapons:
        if weapon.id in sheet.dropped:
            yield api.Action(draw=api.DrawAction(weapon=weapon.id))
        if sheet.ammunition.get(weapon.id) == 0:
            yield api.Action(reload=api.ReloadAction(weapon=weapon.id))
        # Past long range a shot is all but wasted.
        if weapon.range_meters and (places.gap(fighter, foe) or 0) > weapon.range_meters[2]:
            yield toward
        known = offers.offensive_techniques(scene, fighter, weapon)
        harmful = [each.id for each in known if not (each.cost and each.cost.no_damage)]
        blow = api.AttackAction(target_id=foe.id, weapon=weapon.id, techniques=harmful[:1])
        yield api.Action(attack=blow)
        if weapon.id in sheet.ready_in:
            yield api.Action(aim=api.AimAction(target_id=foe.id))
    yield api.Action(break_free=api.BreakFreeAction())
    if not places.in_reach(scene, fighter, foe):
        yield toward


def _in_space(scene: Scene, fighter: Fighter) -> Iterator[api.Action]:
    ship = places.ship_of(scene, fighter)
    foes = moves.foes_by_distance(scene, ship)
    seen = [foe for foe in foes if not foe.sheet.undetected]
    if places.pilot_of(scene, ship) is fighter:
        if places.chase_of(scene, ship):
            yield _CHASE_STEP
        elif not (foes and places.class_of(scene, ship).weapon_systems):
            yield _FLEE
        elif seen and places.gap(ship, seen[0]):
            yield api.Action(move=api.MoveAction(toward_id=seen[0].id))
    if places.operator_of(scene, ship) is fighter:
        yield from (
            api.Action(detect=api.DetectAction(target_id=f.id)) for f in foes if f not in seen
        )
    if ships.served(scene, fighter):
        yield from (api.Action(attack=api.AttackAction(target_id=foe.id)) for foe in seen)
