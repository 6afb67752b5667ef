"""How the target of an attack on foot meets it."""

from collections.abc import Sequence
from typing import NamedTuple

from rulekeeper.api import babylon5 as api
from rulekeeper.games.babylon5.fight import budget, places
from rulekeeper.games.babylon5.fight.luck import NONE
from rulekeeper.games.babylon5.fight.rollers import plain
from rulekeeper.games.babylon5.fight.sheets import (
    BODY,
    FISTS,
    Fighter,
    Scene,
    art_level,
    factors,
    is_able,
    scores,
)
from rulekeeper.games.babylon5.fight.text import labels
from rulekeeper.games.library import Library
from rulekeeper.text import Text

PARRY, DODGE = "parry", "dodge"
UNARMED = "unarmed-combat"
# A dodge must win by this much more than a parry to stop the whole blow.
_DODGE_HANDICAP = 5
_DEFENSIVE = (api.Timing.BEFORE_DEFENSE, api.Timing.BEFORE_EITHER, api.Timing.AFTER_DEFENSE)


class Guard(NamedTuple):
    """A parry or a dodge."""

    name: str
    weapon: api.Weapon
    skill: int
    characteristic: int

    @property
    def worth(self) -> int:
        edge = self.weapon.modifier if self.name == PARRY else -_DODGE_HANDICAP
        return self.skill + self.characteristic + edge


class Stance(NamedTuple):
    """`guard` is None against a shot, and for the defenceless."""

    guard: Guard | None = None
    rolls: bool = False
    techniques: Sequence[str] = ()


def skill_of(weapon: api.Weapon, library: Library) -> str:
    return library.find(api.Skill, weapon.skill).id


def art_covers(sheet: api.Sheet, weapon: api.Weapon, library: Library) -> bool:
    return not weapon.range_meters and sheet.armed_art != (skill_of(weapon, library) == UNARMED)


def level_with(sheet: api.Sheet, weapon: api.Weapon, library: Library) -> int:
    art = art_level(sheet, library) if art_covers(sheet, weapon, library) else 0
    return max(sheet.skills.get(skill_of(weapon, library), 0), art)


def guards(scene: Scene, target: Fighter, against: api.Weapon) -> list[Guard]:
    """Best first. Bare hands parry only bare hands."""
    sheet, library = target.sheet, scene.library
    fists, held = (library.find(api.Weapon, each) for each in (FISTS, sheet.in_hand))
    if held.range_meters or places.holder_of(scene, target):
        held = fists
    found = [Guard(DODGE, fists, level_with(sheet, fists, library), scores(sheet).agility)]
    if skill_of(held, library) != UNARMED or skill_of(against, library) == UNARMED:
        skill = level_with(sheet, held, library)
        found.insert(0, Guard(PARRY, held, skill, scores(sheet).coordination))
    return sorted(found, key=lambda guard: -guard.worth)


def usual_stance(scene: Scene, target: Fighter, against: api.Weapon) -> Stance:
    """What the target does if they leave it to the tactics."""
    if not is_able(target):
        return Stance()
    guard = None if against.range_meters else guards(scene, target, against)[0]
    if guard and budget.can_defend(target):
        return Stance(guard, True, _techniques(scene, target, guard)[:1])
    return Stance(guard, False, _techniques(scene, target, None))


def ask_stance(scene: Scene, attacker: Fighter, target: Fighter, against: api.Weapon) -> Stance:
    usual = usual_stance(scene, target, against)
    if not (usual.guard and usual.rolls):
        return usual
    possible = {guard.name: guard for guard in guards(scene, target, against)}
    options: dict[str, Text] = {name: labels.DEFENSES[name] for name in (*possible, NONE)}
    prompt = labels.DEFEND(who=target, by=attacker, name=against.name)
    guard = possible.get(scene.ask(target, "defense", prompt, options, usual.guard.name))
    if guard is None:
        return Stance(usual.guard, False, _techniques(scene, target, None))
    left, picked = _techniques(scene, target, guard), list[str]()
    while left:
        options = {each: scene.library.find(api.Technique, each).name for each in left}
        options[NONE] = labels.NO_MORE_TECHNIQUES if picked else labels.NO_TECHNIQUE
        prompt = labels.TECHNIQUE(who=target)
        one = scene.ask(target, "technique", prompt, options, NONE if picked else left[0])
        if one == NONE:
            break
        picked.append(left.pop(left.index(one)))
    return Stance(guard, True, picked)


def _techniques(scene: Scene, target: Fighter, guard: Guard | None) -> list[str]:
    """Those that can serve with this guard, or with no roll at all."""
    sheet, found = target.sheet, []
    for technique in known_techniques(scene, sheet):
        if technique.timing is api.Timing.WHEN_HURT:
            found.append(technique.id)
        elif guard and technique.timing in _DEFENSIVE:
            follows = technique.timing is api.Timing.AFTER_DEFENSE and guard.name == DODGE
            if follows and technique.least_dodge_quality is api.Quality.UNSPECIFIED:
                continue
            if art_covers(sheet, guard.weapon, scene.library):
                found.append(technique.id)
    return found


def known_techniques(scene: Scene, sheet: api.Sheet) -> list[api.Technique]:
    """Less those that would do nothing here and now."""
    found = []
    for name in sheet.techniques:
        technique = scene.library.find(api.Technique, name)
        sees = any(tier.effects.ignores_darkness for tier in technique.tiers)
        needless = sees and (sheet.ignores_darkness or not scene.fight.darkness)
        cramped = technique.needs_room and scene.fight.cramped
        if not (needless or cramped or (sheet.acted and multiplies(technique))):
            found.append(technique)
    return found


def multiplies(technique: api.Technique) -> bool:
    """Such a technique goes with the round's own action, never with one that it gave."""
    return any(
        tier.effects.extra_attacks or tier.effects.extra_defenses for tier in technique.tiers
    )


def martial_art(scene: Scene, sheet: api.Sheet, tried: Sequence[str]) -> api.MartialArt | None:
    if not tried:
        return None
    others = set(sheet.techniques).intersection(sheet.techniques_used).difference(tried)
    skill = art_level(sheet, scene.library)
    return api.MartialArt(techniques=list(tried), skill=skill, other_techniques=len(others))


def as_target(scene: Scene, target: Fighter, stance: Stance, darkness: int) -> api.Target:
    sheet, guard = target.sheet, stance.guard
    side = api.Target(
        **plain(target, "", "agility"),
        soak=factors(sheet, scene.library).soak,
        armor=sheet.armor or None,
        defenseless=not is_able(target),
        martial_art=martial_art(scene, sheet, stance.techniques),
    )
    if guard:
        side.skill, side.no_action = guard.skill, not stance.rolls
        side.defense = api.Defense.PARRY if guard.name == PARRY else api.Defense.DODGE
    if guard and stance.rolls:
        side.characteristic, side.fatigue_spent = guard.characteristic, sheet.braced
        side.modifier = darkness * sheet.ignores_darkness - sheet.off_balance
        side.weapon = "" if guard.weapon.id in BODY else guard.weapon.id
    return side
