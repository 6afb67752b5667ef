"""Reads and writes the schema's messages."""

from rulekeeper.schema.codec import (
    as_json,
    convert,
    decode,
    encode,
    encode_bilingual,
    localize,
    parse_json,
    split_json,
    to_bilingual,
    to_plain,
)

__all__ = [
    "as_json",
    "convert",
    "decode",
    "encode",
    "encode_bilingual",
    "localize",
    "parse_json",
    "split_json",
    "to_bilingual",
    "to_plain",
]
