"""What follows the attack roll: the damage of a hit, and the outcomes of a parry."""

from rulekeeper.api import opend6 as api
from rulekeeper.api.common import DieRole
from rulekeeper.errors import within
from rulekeeper.games.opend6 import text
from rulekeeper.games.opend6.codes import parse_code, parse_score
from rulekeeper.games.opend6.critical import find_table
from rulekeeper.games.opend6.damage import Blow, Body, body_of, is_energy, strike, with_margin
from rulekeeper.games.opend6.defense import Guard, check_match
from rulekeeper.games.opend6.modifiers import noted, skill_pool
from rulekeeper.games.opend6.offense import Offense
from rulekeeper.games.opend6.pool import Pool, Throw
from rulekeeper.games.opend6.roll import compare
from rulekeeper.games.opend6.wounds import Wounds
from rulekeeper.games.table import ATTACKER, TARGET, Table

Stake = tuple[Blow, Body]
"""A blow, and who would take it."""


def check_stakes(offense: Offense, guard: Guard, table: Table, field: str = "attacker") -> None:
    """Refuses now whatever any outcome would, so that a refusal never depends on the dice."""
    quiet = Table(table.source, table.library)
    check_match(offense, guard, table.library)
    target_body(offense, guard, quiet)
    if not offense.harmless:
        with within(field):
            offense.blow(quiet)
    if guard.parries:
        parry_stake(offense, guard, quiet)
    if guard.target.disarm:
        _grips(offense, guard, quiet)


def target_body(offense: Offense, guard: Guard, table: Table, blocked: bool = False) -> Body:
    target = guard.target
    helmet = guard.helmet if offense.part is api.BodyPart.HEAD else None
    also = [each for each in [guard.shield if blocked else helmet] if each]
    energy = is_energy(offense.attacker, table.library)
    with within("target"):
        bands = find_table(table.library, target.critical_table, target.vehicle)
        body = body_of(target, bands, offense.rules, table, TARGET, also, energy)
    return body._replace(wounds=Wounds()) if target.vehicle else body


def hit_stake(offense: Offense, guard: Guard, table: Table, margin: int = 0) -> Stake | None:
    if offense.harmless:
        return None
    blow = with_margin(offense.blow(table), margin, offense.rules, table)
    return blow, target_body(offense, guard, table)


def parry_stake(offense: Offense, guard: Guard, table: Table) -> Stake | None:
    """When just one side has a weapon, the other takes that weapon's own damage."""
    if offense.armed and not (guard.weapon or offense.harmless):
        blocked = guard.target.defense is api.Defense.BLOCK
        return offense.parried_blow(table), target_body(offense, guard, table, blocked)
    if guard.weapon and not offense.armed:
        code = noted(table, text.WEAPON_DAMAGE, TARGET, parse_code(guard.weapon.damage, "weapon"))
        bands = find_table(table.library, "", False)
        with within("attacker"):
            body = body_of(
                offense.attacker, bands, offense.rules, table, ATTACKER, (), guard.weapon.energy
            )
        return Blow(Pool.of(code, offense.rules.wild, 0, "target.weapon"), owner=TARGET), body
    return None


def stake_of(
    reply: api.AttackResponse, offense: Offense, guard: Guard, table: Table
) -> Stake | None:
    """The damage that an attack leads to, if any."""
    if reply.hit and reply.roll:
        return hit_stake(offense, guard, table, reply.roll.margin or 0)
    return parry_stake(offense, guard, table) if reply.parried else None


def record(reply: api.AttackResponse, suffered: api.DamageResponse, body: Body) -> None:
    if body.owner == ATTACKER:
        reply.counter_damage = suffered
    else:
        reply.damage, reply.critical = suffered, suffered.critical


def follow(reply: api.AttackResponse, offense: Offense, guard: Guard, table: Table) -> None:
    """Throws the damage and the disarming that an attack leads to, and adds them to its reply."""
    if stake := stake_of(reply, offense, guard, table):
        blow, body = stake
        record(reply, strike([blow], body, table), body)
    if reply.parried and guard.target.disarm and can_seize(reply, offense, guard, table):
        first = len(table.dice)
        seizing, holding = _grips(offense, guard, table)
        reply.struggle = compare(Throw(seizing, table, TARGET), Throw(holding, table, ATTACKER))
        reply.struggle.dice = table.dice[first:]
        reply.disarmed = reply.struggle.success


def can_seize(reply: api.AttackResponse, offense: Offense, guard: Guard, table: Table) -> bool:
    """A parry above the damage roll opens a struggle for the weapon."""
    parry = guard.fixed + (reply.defense.total if reply.defense else 0)
    if reply.damage:
        damage = reply.damage.damage_total
    elif offense.harmless:
        damage = 0
    else:
        damage = Throw(offense.blow(table).pool, table, ATTACKER, DieRole.DAMAGE).total
    table.note(text.DISARM, TARGET, parry - damage, parry=parry, damage=damage)
    return parry > damage and not (reply.damage and (reply.damage.dying or reply.damage.dead))


def _grips(offense: Offense, guard: Guard, table: Table) -> tuple[Pool, Pool]:
    def grip(who: api.Attacker | api.Target, owner: str) -> Pool:
        with within(owner):
            vigor = api.RollRequest(code=str(parse_score(who.resistance, "resistance")))
            level = Wounds.of(who, table.library).level
            return skill_pool(vigor, level, offense.rules, table, owner)

    return grip(guard.target, TARGET), grip(offense.attacker, ATTACKER)
