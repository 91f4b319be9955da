"""A browser's half of Web Push, written from RFC 8291 and 8292 with none of the server's code."""

import json
import os
import time

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.utils.http import urlsafe_base64_decode as decoded
from django.utils.http import urlsafe_base64_encode as encoded


def _key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derived(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Device:
    """It has a path on the receiver, which stands in for its push service."""

    def __init__(self, receiver, server_key):
        self.receiver, self.server_key, self.path = receiver, server_key, f"/{os.urandom(8).hex()}"
        self._private, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._private.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": receiver.url + self.path, "keys": keys}

    def messages(self):
        """Each that has come, verified and decrypted, with its `ttl`."""
        ours = [(headers, body) for at, headers, body in self.receiver.requests if at == self.path]
        for headers, _ in ours:
            assert headers["Content-Encoding"] == "aes128gcm"
            self._verify(headers["Authorization"])
        return [self._decrypt(body) | {"ttl": int(headers["TTL"])} for headers, body in ours]

    def heard(self):
        return [message["body"] for message in self.messages()]

    def _verify(self, header):
        token, key = header.removeprefix("vapid t=").split(",k=")
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        assert key == self.server_key
        _key(decoded(key)).verify(
            utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        claims = json.loads(decoded(signed.partition(".")[2]))
        assert claims["aud"] == self.receiver.url
        assert claims["sub"].startswith("http")
        assert claims["exp"] < time.time() + 86400

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._private.exchange(ec.ECDH(), _key(sender))
        secret = _derived(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = _derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])
