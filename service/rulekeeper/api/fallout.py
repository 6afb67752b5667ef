# Generated from proto/ by `make generate`. Do not edit.
from __future__ import annotations

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rulekeeper.api import common, yearzero
from rulekeeper.errors import OneofConflict
from rulekeeper.text import NO_TEXT, Text


class Content(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """Catalogue entries: the game's own, or a game master's."""

    weapons: Annotated[list[Weapon], Meta(max_length=100)] = msgspec.field(default_factory=[].copy)
    armor: Annotated[list[Armor], Meta(max_length=100)] = msgspec.field(default_factory=[].copy)
    cover: Annotated[list[Cover], Meta(max_length=100)] = msgspec.field(default_factory=[].copy)
    difficulties: Annotated[list[Difficulty], Meta(max_length=100)] = msgspec.field(
        default_factory=[].copy
    )
    critical_tables: Annotated[list[CriticalTable], Meta(max_length=100)] = msgspec.field(
        default_factory=[].copy
    )


class Weapon(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """A weapon."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    origin: common.Origin = msgspec.field(default_factory=lambda: common.Origin.UNSPECIFIED)
    aliases: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=10)] = (
        msgspec.field(default_factory=[].copy)
    )
    skill: Annotated[str, Meta(max_length=200)]
    hands: Annotated[int, Meta(ge=0, le=2)] = msgspec.field(default_factory=int)
    bonus: Annotated[int, Meta(ge=0, le=50)] = msgspec.field(default_factory=int)
    damage: Annotated[int, Meta(ge=0, le=100)] = msgspec.field(default_factory=int)
    range: yearzero.Range = msgspec.field(default_factory=lambda: yearzero.Range.UNSPECIFIED)
    weight: Annotated[float, Meta(ge=0, le=100)] = msgspec.field(default_factory=float)
    cost: Annotated[int, Meta(ge=0, le=1000000)] = msgspec.field(default_factory=int)
    automatic: bool = msgspec.field(default_factory=bool)
    nuclear: bool = msgspec.field(default_factory=bool)


class Armor(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """A suit of armour."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    origin: common.Origin = msgspec.field(default_factory=lambda: common.Origin.UNSPECIFIED)
    aliases: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=10)] = (
        msgspec.field(default_factory=[].copy)
    )
    protection: Annotated[int, Meta(ge=0, le=100)] = msgspec.field(default_factory=int)


class Cover(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """Something to hide behind."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    origin: common.Origin = msgspec.field(default_factory=lambda: common.Origin.UNSPECIFIED)
    aliases: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=10)] = (
        msgspec.field(default_factory=[].copy)
    )
    rating: Annotated[int, Meta(ge=0, le=100)] = msgspec.field(default_factory=int)


class Difficulty(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """A named difficulty."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    origin: common.Origin = msgspec.field(default_factory=lambda: common.Origin.UNSPECIFIED)
    aliases: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=10)] = (
        msgspec.field(default_factory=[].copy)
    )
    modifier: Annotated[int, Meta(ge=-100, le=100)] = msgspec.field(default_factory=int)


class CriticalTable(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """A table of critical injuries, with one row for every roll."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    origin: common.Origin = msgspec.field(default_factory=lambda: common.Origin.UNSPECIFIED)
    aliases: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=10)] = (
        msgspec.field(default_factory=[].copy)
    )
    d66: bool = msgspec.field(default_factory=bool)
    rows: Annotated[list[CriticalRow], Meta(max_length=100)] = msgspec.field(
        default_factory=[].copy
    )


class CriticalRow(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """One critical injury."""

    roll: Annotated[int, Meta(ge=1, le=66)]
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    lethal: bool = msgspec.field(default_factory=bool)
    instant_death: bool = msgspec.field(default_factory=bool)
    death_save_modifier: Annotated[int, Meta(ge=-10, le=10)] = msgspec.field(default_factory=int)
    time_limit: common.TimeUnit = msgspec.field(default_factory=lambda: common.TimeUnit.UNSPECIFIED)
    healing_dice: Annotated[int, Meta(ge=0, le=100)] = msgspec.field(default_factory=int)
    permanent: bool = msgspec.field(default_factory=bool)
    effects: InjuryEffects | None = None


class InjuryEffects(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """What a critical injury does until it heals."""

    penalty: Annotated[int, Meta(ge=-10, le=0)] = msgspec.field(default_factory=int)
    skills: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=100)] = (
        msgspec.field(default_factory=[].copy)
    )
    painful_skills: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=100)] = (
        msgspec.field(default_factory=[].copy)
    )
    slow_movement: bool = msgspec.field(default_factory=bool)
    useless_arm: bool = msgspec.field(default_factory=bool)
    disease_virulence: Annotated[int, Meta(ge=0, le=100)] = msgspec.field(default_factory=int)
    paralyzed: bool = msgspec.field(default_factory=bool)
    until_treated: bool = msgspec.field(default_factory=bool)
    permanent_untreated: bool = msgspec.field(default_factory=bool)
    loses_next_action: bool = msgspec.field(default_factory=bool)
    crawls_only: bool = msgspec.field(default_factory=bool)
    no_fast_actions: bool = msgspec.field(default_factory=bool)
    immobilized: bool = msgspec.field(default_factory=bool)
    shut_down: bool = msgspec.field(default_factory=bool)


class GetCatalogRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """Which entries to list."""

    kind: Annotated[str, Meta(max_length=200)] = ""
    id: Annotated[str, Meta(max_length=200)] = ""
    locale: Annotated[str, Meta(max_length=200)] = ""


class GetCatalogResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """The entries asked for."""

    content: Content


class DamageRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """The damage of a hit. Order of faces: cover, armour, critical."""

    weapon: Annotated[str, Meta(max_length=200)] | None = None
    base_damage: Annotated[int, Meta(ge=0, le=100)] | None = None
    successes: Annotated[int, Meta(ge=0, le=100)]
    cover: Annotated[str, Meta(max_length=200)] | None = None
    cover_rating: Annotated[int, Meta(ge=0, le=100)] | None = None
    armor: Annotated[str, Meta(max_length=200)] | None = None
    protection: Annotated[int, Meta(ge=0, le=100)] | None = None
    health: Annotated[int, Meta(ge=0, le=1000)] | None = None
    robot: bool = False
    monster: bool = False
    critical_table: Annotated[str, Meta(max_length=200)] = ""
    seed: Annotated[str, Meta(max_length=4096)] | None = None
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=100)]], Meta(max_length=2000)] = []
    source: common.DiceSource | None = None
    locale: Annotated[str, Meta(max_length=200)] = ""
    explain: bool = False
    content: Content | None = None

    @property
    def dealt_by(self) -> str | int | None:
        arms = (
            self.weapon,
            self.base_damage,
        )
        return next((arm for arm in arms if arm is not None), None)

    @property
    def covered_by(self) -> str | int | None:
        arms = (
            self.cover,
            self.cover_rating,
        )
        return next((arm for arm in arms if arm is not None), None)

    @property
    def protected_by(self) -> str | int | None:
        arms = (
            self.armor,
            self.protection,
        )
        return next((arm for arm in arms if arm is not None), None)

    def __post_init__(self) -> None:
        OneofConflict.check({"weapon": self.weapon, "baseDamage": self.base_damage})
        OneofConflict.check({"cover": self.cover, "coverRating": self.cover_rating})
        OneofConflict.check({"armor": self.armor, "protection": self.protection})


class DamageResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """What a hit did."""

    damage: int = msgspec.field(default_factory=int)
    stopped_by_cover: int = msgspec.field(default_factory=int)
    stopped_by_armor: int = msgspec.field(default_factory=int)
    health: int | None = None
    broken: bool = msgspec.field(default_factory=bool)
    dead: bool = msgspec.field(default_factory=bool)
    critical: CriticalResponse | None = None
    dice: list[common.Die] = msgspec.field(default_factory=[].copy)
    summary: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    source: common.DiceSource | None = None
    seed: str | None = None
    steps: list[common.Step] = msgspec.field(default_factory=[].copy)


class CriticalRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """A critical injury to roll or look up. Order of faces: tens, units, healing dice."""

    roll: Annotated[int, Meta(ge=1, le=66)] | None = None
    robot: bool = False
    critical_table: Annotated[str, Meta(max_length=200)] = ""
    seed: Annotated[str, Meta(max_length=4096)] | None = None
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=100)]], Meta(max_length=2000)] = []
    source: common.DiceSource | None = None
    locale: Annotated[str, Meta(max_length=200)] = ""
    explain: bool = False
    content: Content | None = None


class CriticalResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """A critical injury."""

    roll: int = msgspec.field(default_factory=int)
    name: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    lethal: bool = msgspec.field(default_factory=bool)
    instant_death: bool = msgspec.field(default_factory=bool)
    death_save_modifier: int = msgspec.field(default_factory=int)
    time_limit: common.TimeUnit = msgspec.field(default_factory=lambda: common.TimeUnit.UNSPECIFIED)
    healing_days: int = msgspec.field(default_factory=int)
    permanent: bool = msgspec.field(default_factory=bool)
    effects: InjuryEffects | None = None
    origin: common.Origin = msgspec.field(default_factory=lambda: common.Origin.UNSPECIFIED)
    dice: list[common.Die] = msgspec.field(default_factory=[].copy)
    summary: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    source: common.DiceSource | None = None
    seed: str | None = None
    steps: list[common.Step] = msgspec.field(default_factory=[].copy)


class RollRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """A skill roll. Order of faces: attribute, skill, gear."""

    attribute: Annotated[int, Meta(ge=0, le=100)] = 0
    skill: Annotated[int, Meta(ge=0, le=100)] = 0
    gear: Annotated[int, Meta(ge=0, le=100)] = 0
    modifier: Annotated[int, Meta(ge=-100, le=100)] = 0
    modifiers: Annotated[list[common.NamedModifier], Meta(max_length=20)] = []
    difficulty_name: Annotated[str, Meta(max_length=200)] = ""
    helpers: Annotated[int, Meta(ge=0, le=100)] = 0
    radiation: Annotated[int, Meta(ge=0, le=100)] = 0
    passive: bool = False
    seed: Annotated[str, Meta(max_length=4096)] | None = None
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=100)]], Meta(max_length=2000)] = []
    source: common.DiceSource | None = None
    locale: Annotated[str, Meta(max_length=200)] = ""
    explain: bool = False
    content: Content | None = None


class RollResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """The outcome of a skill roll."""

    successes: int = msgspec.field(default_factory=int)
    success: bool = msgspec.field(default_factory=bool)
    impossible: bool = msgspec.field(default_factory=bool)
    pushed: bool = msgspec.field(default_factory=bool)
    gear_wear: int = msgspec.field(default_factory=int)
    karma_gained: int = msgspec.field(default_factory=int)
    dice: list[common.Die] = msgspec.field(default_factory=[].copy)
    summary: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    source: common.DiceSource | None = None
    seed: str | None = None
    steps: list[common.Step] = msgspec.field(default_factory=[].copy)
    roll_id: str | None = None
    push_token: str | None = None


class OpposedRollRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """An opposed roll. Order of faces: the active side, then the opponent."""

    active: RollRequest
    opponent: RollRequest
    break_ties: bool = False
    seed: Annotated[str, Meta(max_length=4096)] | None = None
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=100)]], Meta(max_length=2000)] = []
    source: common.DiceSource | None = None
    locale: Annotated[str, Meta(max_length=200)] = ""
    explain: bool = False
    content: Content | None = None


class OpposedRollResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """The outcome of an opposed roll."""

    active: RollResponse
    opponent: RollResponse
    net_successes: int = msgspec.field(default_factory=int)
    success: bool = msgspec.field(default_factory=bool)
    tie: bool = msgspec.field(default_factory=bool)
    dice: list[common.Die] = msgspec.field(default_factory=[].copy)
    summary: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    source: common.DiceSource | None = None
    seed: str | None = None
    steps: list[common.Step] = msgspec.field(default_factory=[].copy)
    roll_id: str | None = None
    push_token: str | None = None


class BatchRollRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """Many skill rolls in one call."""

    requests: Annotated[list[RollRequest], Meta(max_length=1000)] = []
    locale: Annotated[str, Meta(max_length=200)] = ""


class BatchRollResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """The outcomes of a batch."""

    results: list[RollResponse] = msgspec.field(default_factory=[].copy)


class PushRequest(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """A push of an earlier roll. Order of faces: the dice thrown again, in pool order."""

    push_token: Annotated[str, Meta(max_length=250000)]
    luck: bool = False
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=100)]], Meta(max_length=2000)] = []
    source: common.DiceSource | None = None
    locale: Annotated[str, Meta(max_length=200)] = ""
    explain: bool = False


class PushResponse(
    Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True
):
    """The whole result resolved again. It replaces the first."""

    successes: int = msgspec.field(default_factory=int)
    success: bool = msgspec.field(default_factory=bool)
    gear_wear: int = msgspec.field(default_factory=int)
    karma_gained: int = msgspec.field(default_factory=int)
    active: RollResponse | None = None
    opponent: RollResponse | None = None
    net_successes: int | None = None
    tie: bool | None = None
    dice: list[common.Die] = msgspec.field(default_factory=[].copy)
    summary: Text = msgspec.field(default_factory=lambda: NO_TEXT)
    source: common.DiceSource | None = None
    seed: str | None = None
    steps: list[common.Step] = msgspec.field(default_factory=[].copy)
    roll_id: str | None = None
