"""Runs the protobuf compiler on the schema."""

import tempfile
from importlib.resources import files
from pathlib import Path

from google.api import annotations_pb2
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from grpc_tools import protoc

SCHEMA_ROOT = Path(__file__).resolve().parents[1]
_INCLUDES = (
    SCHEMA_ROOT,
    Path(str(files("grpc_tools") / "_proto")),
    Path(annotations_pb2.__file__).parents[2],
)


def run(*options: str) -> None:
    sources = sorted(SCHEMA_ROOT.glob("rulekeeper/**/*.proto"))
    includes = [f"--proto_path={folder}" for folder in _INCLUDES]
    if protoc.main(["protoc", *includes, *options, *map(str, sources)]):
        raise SystemExit("The schema does not compile.")


def compile_descriptors() -> FileDescriptorSet:
    """Every file of the schema and of its imports, each after those it imports."""
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "schema.binpb")
        run(f"--descriptor_set_out={target}", "--include_imports", "--include_source_info")
        return FileDescriptorSet.FromString(target.read_bytes())


def for_reflection(descriptors: FileDescriptorSet) -> bytes:
    """The descriptors with our own comments, and no other source information."""
    lean = FileDescriptorSet()
    lean.CopyFrom(descriptors)
    for file in lean.file:
        comments = [place for place in file.source_code_info.location if place.leading_comments]
        file.ClearField("source_code_info")
        if file.package.startswith("rulekeeper."):
            file.source_code_info.location.extend(comments)
    return lean.SerializeToString(deterministic=True)
