# Generated from proto/ by `make generate`. Do not edit.
from __future__ import annotations

from enum import StrEnum


class Range(StrEnum):
    """How far apart two people are."""

    UNSPECIFIED = "RANGE_UNSPECIFIED"
    ENGAGED = "RANGE_ENGAGED"
    SHORT = "RANGE_SHORT"
    MEDIUM = "RANGE_MEDIUM"
    LONG = "RANGE_LONG"
    EXTREME = "RANGE_EXTREME"
