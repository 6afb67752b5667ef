"""A message that was stored with a field left out must read back."""

import pkgutil
from importlib import import_module

import msgspec
import pytest

from rulekeeper import api


@pytest.mark.parametrize("module", [each.name for each in pkgutil.iter_modules(api.__path__)])
def test_a_field_that_may_be_left_out_allows_its_default(module):
    members = vars(import_module(f"{api.__name__}.{module}")).values()
    for message in (each for each in msgspec.Struct.__subclasses__() if each in members):
        for field in msgspec.structs.fields(message):
            if field.default_factory in (int, float, str):
                msgspec.convert(field.default_factory(), field.type)
