"""Weapons in hand: drawing, reloading, aiming, wear and repair."""

from rulekeeper.api import fallout as api
from rulekeeper.api.yearzero import Range
from rulekeeper.games.fallout import items
from rulekeeper.games.fallout.attack.setting import UNARMED, reach_with
from rulekeeper.games.fallout.care_text import NOT_WORN
from rulekeeper.games.fallout.fight import budget, rolls
from rulekeeper.games.fallout.fight.body import Body, Fighter, Scene
from rulekeeper.games.fallout.fight.budget import FAST, SLOW, Bars
from rulekeeper.games.fallout.fight.text import events
from rulekeeper.games.fallout.fight.text import refusals as no
from rulekeeper.games.fight import WEEK
from rulekeeper.games.library import Library
from rulekeeper.games.yearzero.fight.refusals import Bar

FUSION_CELL = "fusion-cell"
ARMS, ROBOT_ARMS = 2, 3


def reach(weapon: api.Weapon, library: Library) -> Range:
    return reach_with(weapon, library.find(api.Skill, weapon.skill))


def ammunition_of(weapon: api.Weapon, library: Library) -> str:
    return library.find(api.Ammunition, weapon.ammunition).id if weapon.ammunition else ""


def shots_ready(body: Body, weapon: api.Weapon) -> int | None:
    """None if the weapon's shots are not counted."""
    if weapon.id not in body.sheet.weapon_states:
        return None
    loaded = body.state_of(weapon).loaded
    if loaded is None and weapon.ammunition:
        return body.sheet.ammunition.get(ammunition_of(weapon, body.library), 0)
    return loaded


def use(body: Body, weapon: api.Weapon, shots: int, wear: int) -> None:
    sheet, state = body.sheet, body.sheet.weapon_states.get(weapon.id)
    if state is None:
        return
    if weapon.single_use:
        sheet.weapons.remove(weapon.id)
        sheet.in_hand = UNARMED
        if weapon.id not in sheet.weapons:
            del sheet.weapon_states[weapon.id]
        return
    state.bonus = max((state.bonus or 0) - wear, 0)
    if state.loaded is not None:
        state.loaded = max(state.loaded - shots, 0)
    elif kind := ammunition_of(weapon, body.library):
        sheet.ammunition[kind] = max(sheet.ammunition.get(kind, 0) - shots, 0)


def drop_weapon(who: Fighter) -> None:
    sheet = who.sheet
    if state := sheet.weapon_states.get(sheet.in_hand):
        state.dropped_in = sheet.zone
    sheet.in_hand, sheet.aim = UNARMED, api.Aim.UNSPECIFIED


def at_hand(body: Body, who: Fighter, weapon: api.Weapon) -> Bars:
    if weapon.id == UNARMED:
        return
    if weapon.id not in body.sheet.weapons:
        yield Bar("NOT_CARRIED", no.NOT_CARRIED(who=who, name=weapon.name))
    elif body.state_of(weapon).dropped_in not in ("", body.sheet.zone):
        yield Bar("NOT_CARRIED", no.DROPPED_ELSEWHERE(name=weapon.name))
    useless = sum(each.useless_arm for each in body.effects)
    if useless >= (ROBOT_ARMS if body.robot else ARMS):
        yield Bar("INJURED", no.NO_ARM(who=who))


def draw_bars(scene: Scene, who: Fighter, action: api.DrawAction) -> Bars:
    body = Body(scene, who)
    weapon = body.weapon(action.weapon, "draw.weapon")
    yield from budget.on_turn(scene, who, FAST)
    yield from at_hand(body, who, weapon)
    if weapon.id == who.sheet.in_hand:
        yield Bar("NOTHING_TO_DO", no.ALREADY_HELD(name=weapon.name))


def draw(scene: Scene, who: Fighter, action: api.DrawAction) -> None:
    sheet, weapon = who.sheet, Body(scene, who).weapon(action.weapon)
    budget.spend(scene, who, FAST)
    state = sheet.weapon_states.get(weapon.id)
    told = events.PICKS_UP if state and state.dropped_in else events.DRAWS
    sheet.in_hand = weapon.id if state else UNARMED
    if state:
        state.dropped_in = ""
    summary = events.EMPTIES_HANDS if weapon.id == UNARMED else told
    scene.tell("draw", summary(who=who, name=weapon.name), who)


def reload_bars(scene: Scene, who: Fighter, action: api.ReloadAction) -> Bars:
    body, spare = Body(scene, who), who.sheet.ammunition
    yield from budget.on_turn(scene, who, SLOW)
    if action.armor:
        if who.sheet.armor_charge is None:
            raise Bar("NOTHING_TO_DO", no.NO_POWER_ARMOR(who=who)).refusal()
        if spare.get(FUSION_CELL, 0) < scene.library.find(api.Ammunition, FUSION_CELL).shots:
            yield Bar("NO_AMMUNITION", no.NO_CELL)
        return
    weapon = body.weapon(action.weapon or "", "reload.weapon")
    loaded = body.state_of(weapon).loaded
    if loaded is None:
        raise Bar("NOTHING_TO_DO", no.NO_MAGAZINE(who=who, name=weapon.name)).refusal()
    yield from at_hand(body, who, weapon)
    if loaded == weapon.magazine:
        yield Bar("NOTHING_TO_DO", no.FULL(name=weapon.name))
    elif weapon.ammunition and not spare.get(ammunition_of(weapon, scene.library)):
        yield Bar("NO_AMMUNITION", no.NO_SPARE_SHOTS(name=weapon.name))


def reload(scene: Scene, who: Fighter, action: api.ReloadAction) -> None:
    body, spare = Body(scene, who), who.sheet.ammunition
    budget.spend(scene, who, SLOW)
    if action.armor:
        cell = scene.library.find(api.Ammunition, FUSION_CELL)
        spare[cell.id], who.sheet.armor_charge = max(spare.get(cell.id, 0) - cell.shots, 0), WEEK
        scene.tell("reload", events.RECHARGES(who=who), who)
        return
    weapon = body.weapon(action.weapon or "")
    state, kind = body.state_of(weapon), ammunition_of(weapon, scene.library)
    shots = (weapon.magazine or 0) - (state.loaded or 0)
    if kind:
        shots = min(shots, spare[kind])
        spare[kind] -= shots
    state.loaded = (state.loaded or 0) + shots
    summary = events.RELOADS(who=who, name=weapon.name)
    scene.tell("reload", summary, who, details=events.LOADED(n=state.loaded))


def aim_bars(scene: Scene, who: Fighter, action: api.AimAction) -> Bars:
    body = Body(scene, who)
    weapon = body.weapon()
    yield from budget.on_turn(scene, who, SLOW if action.scope else FAST)
    if reach(weapon, scene.library) is Range.ENGAGED:
        yield Bar("NO_RANGED_WEAPON", no.AIM_NEEDS_A_SHOT)
    elif action.scope and not body.state_of(weapon).scope:
        yield Bar("NO_SCOPE", no.NO_SCOPE(name=weapon.name))
    elif who.sheet.aim in (_aim_of(action), api.Aim.SCOPE):
        yield Bar("NOTHING_TO_DO", no.ALREADY_AIMING(who=who))


def aim(scene: Scene, who: Fighter, action: api.AimAction) -> None:
    budget.spend(scene, who, SLOW if action.scope else FAST)
    who.sheet.aim = _aim_of(action)
    scene.tell("aim", (events.AIMS_WITH_SCOPE if action.scope else events.AIMS)(who=who), who)


def _aim_of(action: api.AimAction) -> api.Aim:
    return api.Aim.SCOPE if action.scope else api.Aim.AIMED


def repair_bars(scene: Scene, who: Fighter, action: api.RepairAction) -> Bars:
    owner = scene.by_id.get(action.target_id, who)
    if action.workbench or not scene.knows(owner):
        scene.require_gm()
    body = Body(scene, owner)
    state = body.state_of(body.weapon(action.weapon, "repair.weapon"))
    if (state.bonus or 0) >= (state.max_bonus or 0):
        raise Bar("NOTHING_TO_REPAIR", NOT_WORN).refusal()
    yield from budget.able(who)
    yield from budget.out_of_fight(scene)


def repair(scene: Scene, who: Fighter, action: api.RepairAction) -> None:
    owner = scene.by_id.get(action.target_id, who)
    body = Body(scene, owner)
    weapon = body.weapon(action.weapon)
    state = body.state_of(weapon)
    request = api.RepairRequest(
        repairer=rolls.request_for(scene, who, "repair"),
        bonus=state.bonus or 0,
        max_bonus=state.max_bonus or 0,
        workbench=action.workbench,
    )
    reply = rolls.attempt(scene, who, items.repair, request)
    state.bonus, state.max_bonus = reply.bonus, reply.max_bonus
    told = events.REPAIRS if reply.success else events.FAILS_TO_REPAIR
    own = reply if owner is who else None
    scene.tell("repair", told(who=who, name=weapon.name), owner, details=reply.summary, outcome=own)
