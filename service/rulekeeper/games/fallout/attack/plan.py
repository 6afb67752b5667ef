"""An attack up to the moment when dice are thrown. Both the verb and its odds start from here."""

from msgspec import Struct

from rulekeeper.api import fallout as api
from rulekeeper.api.common import DieRole
from rulekeeper.api.yearzero import Range
from rulekeeper.errors import FailedPrecondition
from rulekeeper.games.fallout.attack import modifiers, text
from rulekeeper.games.fallout.attack.setting import ATTACKS, Arms, Setting, reach_of
from rulekeeper.games.fallout.damage import Blow
from rulekeeper.games.fallout.entries import creature_pool
from rulekeeper.games.fallout.roll import FalloutPool, SkillPool, as_roll
from rulekeeper.games.table import ATTACKER, TARGET, Table
from rulekeeper.games.yearzero.contest import net_successes

HURTING = (api.SpecialAttack.UNSPECIFIED, api.SpecialAttack.STRANGLE)


class Plan(Struct, frozen=True):
    setting: Setting
    action: api.CreatureAction | None = None
    pool: FalloutPool | None = None
    """None if a monster does something other than attack."""
    defense: FalloutPool | None = None
    blow: Blow | None = None
    """None if a hit does no damage."""
    close_combat: bool = False
    explodes: bool = False
    out_of_reach: bool = False

    def outcome(self, successes: int, defended: int) -> tuple[bool, int]:
        """Whether it hits, and with how many successes."""
        if not self.explodes:
            net = net_successes(successes, defended)
            return net > 0, net
        if defended:
            return False, 0
        return bool(successes or (self.blow and self.blow.point_blank)), successes


def plan_attack(setting: Setting, action: api.CreatureAction | None, table: Table) -> Plan:
    """Throws no dice. `action` is the row of a monster's table."""
    if setting.arms:
        return _armed(setting, setting.arms, table)
    assert action
    if action.kind is api.CreatureActionKind.FRIGHTEN:
        resistance = None if setting.defenseless else setting.target.resistance
        return Plan(setting, action, defense=_defense(resistance, table, "resistance"))
    if action.kind not in (*ATTACKS, api.CreatureActionKind.SELF_DESTRUCT):
        return Plan(setting, action)
    reach = reach_of(action)
    if why := setting.beyond(reach, needs_sight=action.kind in ATTACKS):
        if setting.attacker.action:
            raise FailedPrecondition(why, field="situation.range", reason="OUT_OF_REACH")
        return Plan(setting, action, out_of_reach=True)
    return (_monster if action.kind in ATTACKS else _explosion)(setting, action, table)


def _armed(setting: Setting, arms: Arms, table: Table) -> Plan:
    attacker, level = setting.attacker, setting.attacker.skill
    if level is None and setting.creature:
        level = creature_pool(setting.creature, arms.skill, table.library)
    dice = api.RollRequest(
        attribute=attacker.attribute + modifiers.attribute_bonus(setting, arms, table),
        skill=level or 0,
        gear=arms.gear,
    )
    pool = _pool(setting, dice, arms.reach, table, modifiers.personal_modifier(arms, table))
    hurts = setting.situation.special in HURTING
    return Plan(
        setting,
        pool=pool,
        defense=_defense(setting.target.parry, table, "parry"),
        blow=_blow(setting, arms.weapon.damage, arms.reach, table) if hurts else None,
        close_combat=arms.reach is Range.ENGAGED,
    )


def _monster(setting: Setting, action: api.CreatureAction, table: Table) -> Plan:
    reach = reach_of(action)
    close_combat = reach is Range.ENGAGED
    pool = _pool(setting, api.RollRequest(skill=action.pool, passive=True), reach, table)
    blow = _blow(setting, action.damage, reach, table)
    # A table names D66 injuries, which a robot does not have.
    if blow.injuries and blow.injuries.d66:
        blow = blow.but(
            forced_critical=action.critical, critical_on_damage=action.critical_on_damage
        )
    parry = _defense(setting.target.parry if close_combat else None, table, "parry")
    return Plan(setting, action, pool, parry, blow, close_combat)


def _explosion(setting: Setting, action: api.CreatureAction, table: Table) -> Plan:
    assert setting.creature
    charge = setting.creature.self_destruction
    assert charge
    engaged = setting.situation.range is Range.ENGAGED
    blow = setting.blow.but(ignored=setting.target_drugs.damage_ignored)
    can_run = charge.escapable and not setting.defenseless
    return Plan(
        setting,
        action,
        pool=FalloutPool(table, ATTACKER, [(DieRole.HAZARD, charge.power)], passive=True),
        defense=_defense(setting.target.athletics if can_run else None, table, "athletics"),
        blow=blow.as_explosion(charge.power, engaged, table.library),
        explodes=True,
    )


def _pool(
    setting: Setting, dice: api.RollRequest, reach: Range, table: Table, bonus: int = 0
) -> SkillPool:
    situation = setting.situation
    dice.modifier, dice.modifiers = situation.modifier, situation.modifiers
    dice.helpers, dice.radiation = situation.helpers, setting.attacker.radiation
    bonus += modifiers.situation_modifier(setting, reach, table)
    return SkillPool(dice, table, ATTACKER, bonus, field="attacker")


def _defense(dice: api.SkillDice | None, table: Table, field: str) -> SkillPool | None:
    return SkillPool(as_roll(dice), table, TARGET, field=f"target.{field}") if dice else None


def _blow(setting: Setting, base: int, reach: Range, table: Table) -> Blow:
    cover = setting.blow.cover
    if cover and reach is Range.ENGAGED:
        table.note(text.COVER_USELESS, TARGET)
        cover = 0
    return setting.blow.but(
        base=base,
        cover=cover,
        extra=setting.drugs.extra_damage,
        ignored=setting.target_drugs.damage_ignored,
    )
