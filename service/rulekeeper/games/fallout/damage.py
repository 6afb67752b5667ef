"""From a hit's successes to damage, Health and a critical injury."""

from rulekeeper.api import fallout as api
from rulekeeper.api.common import DieRole
from rulekeeper.errors import InvalidArgument
from rulekeeper.games.fallout import text
from rulekeeper.games.fallout.critical import critical
from rulekeeper.games.table import ATTACKER, TARGET, StepPhrase, Table
from rulekeeper.games.yearzero.pool import count_successes
from rulekeeper.text import Text, join


def damage(request: api.DamageRequest, table: Table) -> api.DamageResponse:
    base, cover, protection = _figures(request, table)
    dealt = hit_damage(base, request.successes)
    if request.successes:
        table.note(text.HIT_DAMAGE, ATTACKER, dealt, base=base, extra=request.successes - 1)
    by_cover = _stop(table, DieRole.COVER, cover, dealt, text.COVER_STOPS)
    by_armor = _stop(table, DieRole.ARMOR, protection, dealt - by_cover, text.ARMOR_STOPS)
    reply = api.DamageResponse(
        damage=dealt - by_cover - by_armor, stopped_by_cover=by_cover, stopped_by_armor=by_armor
    )
    if request.health is not None:
        _take(request, request.health, reply, table)
    reply.summary = _summary(request, reply)
    return reply


def hit_damage(base: int, successes: int) -> int:
    return base + successes - 1 if successes else 0


def _figures(request: api.DamageRequest, table: Table) -> tuple[int, int, int]:
    """Base damage, cover rating and protection, each given outright or by an entry's name."""
    find = table.library.find
    if request.weapon is not None:
        base = find(api.Weapon, request.weapon, "weapon").damage
    elif request.base_damage is not None:
        base = request.base_damage
    else:
        raise InvalidArgument("give weapon or baseDamage", field="weapon", reason="MISSING_FIELD")
    cover, protection = request.cover_rating or 0, request.protection or 0
    if request.cover:
        cover = find(api.Cover, request.cover, "cover").rating
    if request.armor:
        protection = find(api.Armor, request.armor, "armor").protection
    return base, cover, protection


def _stop(table: Table, role: DieRole, rating: int, incoming: int, step: StepPhrase) -> int:
    if not (rating and incoming):
        return 0
    stopped = min(count_successes(table.throw(role, rating, TARGET)), incoming)
    table.note(step, TARGET, stopped, rating=rating)
    return stopped


def _take(request: api.DamageRequest, health: int, reply: api.DamageResponse, table: Table) -> None:
    reply.health = max(health - reply.damage, 0)
    table.note(text.HEALTH_LEFT, TARGET, reply.health, before=health)
    reply.broken = reply.health == 0
    if reply.broken and request.monster:
        reply.dead = True
    elif reply.broken and reply.damage:
        wanted = api.CriticalRequest(robot=request.robot, critical_table=request.critical_table)
        reply.critical = table.resolve(critical, wanted)
        reply.dead = reply.critical.instant_death


def _summary(request: api.DamageRequest, reply: api.DamageResponse) -> Text:
    if not request.successes:
        return text.MISS
    stopped = reply.stopped_by_cover + reply.stopped_by_armor
    parts = [(text.DAMAGE_AFTER_STOP if stopped else text.DAMAGE)(n=reply.damage, stopped=stopped)]
    if reply.broken:
        parts.append(text.MONSTER_DIES if request.monster else text.BROKEN)
    elif reply.health is not None:
        parts.append(text.HEALTH(health=reply.health))
    return join([*parts, reply.critical.summary if reply.critical else None])
