"""The seed algorithm, written from docs/dice.md and sharing no code with the service."""

from hashlib import sha256
from itertools import count


def documented_faces(seed):
    """A function that throws one die with so many sides."""
    blocks = (sha256(seed.encode("utf-8") + n.to_bytes(4, "big")).digest() for n in count())
    stream = (byte for block in blocks for byte in block)
    return lambda sides: next(b for b in stream if b < 256 - 256 % sides) % sides + 1
