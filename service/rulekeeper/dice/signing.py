"""Signed tokens, and secrets derived from the signing key."""

import binascii
from base64 import urlsafe_b64decode
from collections.abc import Sequence
from hashlib import blake2b
from hmac import compare_digest

_SIGNATURE_BYTES = 16
_URL_SAFE = bytes.maketrans(b"+/", b"-_")


class Key:
    """One signing secret, for one purpose: what it signs for another purpose is worthless."""

    def __init__(self, secret: str, purpose: str) -> None:
        key = blake2b(f"{purpose}\0{secret}".encode(), digest_size=32).digest()
        self._signer = blake2b(key=key, digest_size=_SIGNATURE_BYTES, person=b"sign")
        self._deriver = blake2b(key=key, digest_size=32, person=b"derive")

    def signature(self, payload: bytes) -> bytes:
        signer = self._signer.copy()
        signer.update(payload)
        return signer.digest()

    def derive(self, payload: bytes) -> str:
        """A value that neither the payload nor its signature reveals."""
        deriver = self._deriver.copy()
        deriver.update(payload)
        return deriver.hexdigest()


class Signer:
    """Signs with the first secret and accepts any, so that tokens outlive a rotation."""

    def __init__(self, secrets: Sequence[str], purpose: str) -> None:
        self.keys = [Key(secret, purpose) for secret in secrets]

    def sign(self, payload: bytes) -> str:
        return _encode(self.keys[0].signature(payload) + payload)

    def verify(self, token: str) -> tuple[bytes, Key] | None:
        """The payload and the key that signed it, or None for any token that we did not make."""
        try:
            signed = urlsafe_b64decode(token + "===")
        except (binascii.Error, ValueError):
            return None
        # Base64 decoding skips stray characters; only the exact spelling is our token.
        if _encode(signed) != token:
            return None
        signature, payload = signed[:_SIGNATURE_BYTES], signed[_SIGNATURE_BYTES:]
        for key in self.keys:
            if compare_digest(signature, key.signature(payload)):
                return payload, key
        return None


def _encode(signed: bytes) -> str:
    return binascii.b2a_base64(signed).translate(_URL_SAFE, b"=\n").decode()
