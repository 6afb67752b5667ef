"""Reads and writes the schema's messages."""

from rulekeeper.schema.codec import (
    as_json,
    convert,
    decode,
    encode,
    encode_bilingual,
    localize,
    parse_json,
    prepare,
    split_json,
    to_bilingual,
    to_plain,
)
from rulekeeper.schema.loose import describe

__all__ = [
    "as_json",
    "convert",
    "decode",
    "describe",
    "encode",
    "encode_bilingual",
    "localize",
    "parse_json",
    "prepare",
    "split_json",
    "to_bilingual",
    "to_plain",
]
