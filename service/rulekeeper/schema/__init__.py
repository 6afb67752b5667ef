"""Reads and writes the schema's messages."""

from rulekeeper.schema.codec import (
    convert,
    decode,
    encode,
    encode_bilingual,
    localize,
    parse_json,
    to_bilingual,
    to_plain,
)

__all__ = [
    "convert",
    "decode",
    "encode",
    "encode_bilingual",
    "localize",
    "parse_json",
    "to_bilingual",
    "to_plain",
]
