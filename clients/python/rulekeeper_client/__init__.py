"""A gRPC client for Rulekeeper. The messages are in a module for each package of the schema."""

from rulekeeper_client import errors
from rulekeeper_client._async import AsyncClient, AsyncEncounter
from rulekeeper_client._sync import Client, Encounter
from rulekeeper_client.errors import RulekeeperError
from rulekeeper_client.generated import (
    babylon5,
    common,
    directory,
    encounter,
    fallout,
    jurassic,
    opend6,
    yearzero,
)

__all__ = [
    "AsyncClient",
    "AsyncEncounter",
    "Client",
    "Encounter",
    "RulekeeperError",
    "babylon5",
    "common",
    "directory",
    "encounter",
    "errors",
    "fallout",
    "jurassic",
    "opend6",
    "yearzero",
]
