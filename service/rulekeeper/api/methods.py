# Generated from proto/ by `make generate`. Do not edit.
from typing import NamedTuple

from msgspec import Struct

from rulekeeper.api import directory, fallout


class Method(NamedTuple):
    """An RPC and its REST routes."""

    service: str
    name: str
    request: type[Struct]
    reply: type[Struct]
    streams: bool
    http_method: str
    paths: tuple[str, ...]


METHODS = (
    Method(
        "rulekeeper.directory.v1.DirectoryService",
        "ListGames",
        directory.ListGamesRequest,
        directory.ListGamesResponse,
        False,
        "GET",
        ("/v1/games",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "Roll",
        fallout.RollRequest,
        fallout.RollResponse,
        False,
        "POST",
        ("/v1/fallout/roll",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "OpposedRoll",
        fallout.OpposedRollRequest,
        fallout.OpposedRollResponse,
        False,
        "POST",
        ("/v1/fallout/opposed-roll",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "Push",
        fallout.PushRequest,
        fallout.PushResponse,
        False,
        "POST",
        ("/v1/fallout/push",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "BatchRoll",
        fallout.BatchRollRequest,
        fallout.BatchRollResponse,
        False,
        "POST",
        ("/v1/fallout/batch-roll",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "Damage",
        fallout.DamageRequest,
        fallout.DamageResponse,
        False,
        "POST",
        ("/v1/fallout/damage",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "Critical",
        fallout.CriticalRequest,
        fallout.CriticalResponse,
        False,
        "POST",
        ("/v1/fallout/critical",),
    ),
    Method(
        "rulekeeper.fallout.v1.FalloutService",
        "GetCatalog",
        fallout.GetCatalogRequest,
        fallout.GetCatalogResponse,
        False,
        "GET",
        ("/v1/fallout/catalog/{kind}/{id}", "/v1/fallout/catalog/{kind}", "/v1/fallout/catalog"),
    ),
)
