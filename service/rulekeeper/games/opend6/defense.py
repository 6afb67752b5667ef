"""The target's side of an attack: its defence, its cover and its gear. No die is thrown."""

from typing import NamedTuple

from rulekeeper.api import opend6 as api
from rulekeeper.errors import FailedPrecondition, conflict, within
from rulekeeper.games.library import Library
from rulekeeper.games.opend6 import text
from rulekeeper.games.opend6.codes import ZERO, Code, parse_code, parse_score
from rulekeeper.games.opend6.damage import is_energy
from rulekeeper.games.opend6.modifiers import (
    HouseRules,
    find_each,
    noted,
    refuse_given,
    refuse_roll,
    skill_pool,
)
from rulekeeper.games.opend6.offense import BLINDED, Offense, find_armor, hindrance, worn_by
from rulekeeper.games.opend6.pool import Pool
from rulekeeper.games.opend6.wounds import MORTALLY_WOUNDED, Wounds
from rulekeeper.games.table import TARGET, Table

NATURAL_DEFENSE = 10
FULL_DEFENSE = 10

_PASSIVE = (api.Defense.UNSPECIFIED, api.Defense.NATURAL)
_NATURAL_BONUSES = ((Code(8, 1), 3), (Code(6, 1), 2), (Code(4, 1), 1), (Code(2), 0))


class Guard(NamedTuple):
    """A defence as declared. The difficulty is `fixed`, plus the pool, cover and range."""

    target: api.Target
    pool: Pool | None
    fixed: int
    cover: Pool
    weapon: api.Weapon | None
    helmet: api.Armor | None
    shield: api.Armor | None

    @property
    def parries(self) -> bool:
        able = not (self.pool and self.pool.impossible)
        return able and self.target.defense in (api.Defense.PARRY, api.Defense.BLOCK)


def plan_guard(
    target: api.Target, situation: api.Situation, rules: HouseRules, table: Table
) -> Guard:
    library = table.library
    with within("target"):
        _check_defense(target)
        weapon = library.find(api.Weapon, target.weapon, "weapon") if target.weapon else None
        if weapon and weapon.reach:
            raise conflict("weapon", f"a parry needs a melee weapon, not {weapon.id}")
        helmet, shield = (
            find_armor(library, name, kind, kind.name.lower()) if name else None
            for name, kind in (
                (target.helmet, api.ArmorKind.HELMET),
                (target.shield, api.ArmorKind.SHIELD),
            )
        )
        pool, fixed = _defense(target, weapon, shield, rules, table)
    with within("situation"):
        cover = ZERO
        for each in find_each(library, api.Cover, situation.cover, "cover"):
            bonus = parse_code(each.bonus, "cover")
            cover += noted(table, text.COVER, TARGET, bonus, name=each.name)
        hidden = Pool.of(cover, api.WildDie.OFF, 0, "cover")
    return Guard(target, pool, fixed, hidden, weapon, helmet, shield)


def check_match(offense: Offense, guard: Guard, library: Library) -> None:
    """Refuses a defence that is of no use against this attack."""
    target, shield = guard.target, guard.shield
    if target.defense is api.Defense.PARRY and offense.ranged:
        raise _forbidden("a ranged attack cannot be parried; dodge, or block with a shield")
    energy_only = target.defense is api.Defense.BLOCK and shield and shield.energy_only
    if energy_only and not is_energy(offense.attacker, library):
        raise _forbidden("this shield blocks only energy weapons")
    if target.disarm and not offense.armed:
        raise conflict("target.disarm", "the attacker has no weapon")
    if target.vehicle and (offense.attacker.stun or any(o.grapples for o in offense.options)):
        raise conflict("target.vehicle", "a vehicle cannot be stunned or grappled")


def natural_defense(dodge: Code) -> int:
    """With the optional bonus."""
    bonuses = (bonus for least, bonus in _NATURAL_BONUSES if dodge.score >= least.score)
    return NATURAL_DEFENSE + next(bonuses, -1)


def _forbidden(problem: str) -> FailedPrecondition:
    return FailedPrecondition(problem, field="target.defense", reason="DEFENSE_NOT_ALLOWED")


def _check_defense(target: api.Target) -> None:
    if target.defense is not api.Defense.PARRY:
        refuse_given("goes only with a parry", weapon=target.weapon, disarm=target.disarm)
    if target.defense is api.Defense.BLOCK and not target.shield:
        raise conflict("shield", "is required to block")
    if target.vehicle and target.defense in (api.Defense.PARRY, api.Defense.BLOCK):
        raise _forbidden("a vehicle can dodge, but neither parry nor block")
    if target.full_defense and target.actions > 1:
        raise conflict("actions", "a full defence allows no other action")


def defense_pool(target: api.Target, rules: HouseRules, table: Table) -> Pool:
    """The roll of an active defence that is made before any attack."""
    pool = plan_guard(target, api.Situation(), rules, table).pool
    assert pool
    return pool


def _defense(
    target: api.Target,
    weapon: api.Weapon | None,
    shield: api.Armor | None,
    rules: HouseRules,
    table: Table,
) -> tuple[Pool | None, int]:
    armor = worn_by(target, table.library)
    if target.defense in _PASSIVE:
        return None, _natural(target, rules, table)
    level = Wounds.of(target, table.library).level
    if level >= MORTALLY_WOUNDED:
        raise _forbidden("the mortally wounded and the dead have only a natural defence")
    full = table.modifier(text.FULL_DEFENSE, TARGET, FULL_DEFENSE * target.full_defense)
    if target.defense_total is not None:
        problem = "does nothing, as defenseTotal is already rolled"
        refuse_given(problem, code=target.code)
        refuse_roll(target, problem)
        table.note(text.DEFENSE_HELD, TARGET, target.defense_total)
        return None, target.defense_total + full
    extra = ZERO if target.vehicle else hindrance(armor, table, TARGET)
    extra += hindrance(weapon, table, TARGET) + hindrance(shield, table, TARGET)
    if target.blinded and target.defense is api.Defense.DODGE:
        extra += noted(table, text.BLINDED, TARGET, BLINDED)
    return skill_pool(target, level, rules, table, TARGET, extra), full


def _natural(target: api.Target, rules: HouseRules, table: Table) -> int:
    problem = "needs an active defence: set defense to dodge, parry or block"
    optional = rules.settings.natural_defense_bonus and not target.vehicle
    refuse_roll(target, problem)
    refuse_given(
        problem,
        code=target.code and not optional,
        fullDefense=target.full_defense,
        defenseTotal=target.defense_total is not None,
    )
    fixed = natural_defense(parse_score(target.code, "code")) if target.code else NATURAL_DEFENSE
    table.note(text.NATURAL_DEFENSE, TARGET, fixed)
    return fixed
