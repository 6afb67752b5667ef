# Generated from proto/ by `make generate`. Do not edit.
from __future__ import annotations

from msgspec import Struct


class Sheet(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """A combatant in this game."""


class Fight(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """The settings and shared state of an encounter."""


class Outcome(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """The full answer of a rule, in an event."""


class Action(Struct, kw_only=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """What a combatant does."""
