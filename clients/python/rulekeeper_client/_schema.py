"""Makes the message classes from the compiled schema."""

from importlib import import_module
from importlib.resources import files
from typing import Any

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper


def _load() -> list[FileDescriptor]:
    compiled = files("rulekeeper_client").joinpath("generated", "schema.binpb").read_bytes()
    own = FileDescriptorSet.FromString(compiled).file
    for name in {name for file in own for name in file.dependency if name.startswith("google/")}:
        import_module(f"{name.removesuffix('.proto').replace('/', '.')}_pb2")
    # The default pool, so that a caller's own Timestamp or Value fits in our messages.
    pool = descriptor_pool.Default()
    return [pool.AddSerializedFile(file.SerializeToString()) for file in own]


_FILES = _load()


def messages_of(module: str) -> dict[str, Any]:
    """The messages, enums and enum values of the package that `module` is named after."""
    members: dict[str, Any] = {}
    for file in _FILES:
        if file.package == f"rulekeeper.{module.rpartition('.')[2]}.v1":
            for name, message in file.message_types_by_name.items():
                members[name] = message_factory.GetMessageClass(message)
                # Where pickle will look for it.
                members[name].__module__ = module
            for name, enum in file.enum_types_by_name.items():
                members[name] = EnumTypeWrapper(enum)
                members.update(members[name].items())
    return members
