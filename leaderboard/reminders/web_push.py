"""The protocol: the site's key (RFC 8292), and one encrypted POST (RFC 8030 and 8291)."""

import json
import time

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.utils.http import urlsafe_base64_encode

from solitaire.outgoing.addresses import parse
from solitaire.outgoing.http_post import Outcome, post

from .models import PushKey, PushSubscription

SIGNED_FOR = 12 * 3600  # seconds. Services refuse over a day, by a clock that may differ from ours.


def private_key() -> str:
    """It is made when it is first needed."""
    if key := PushKey.objects.first():
        return key.pem
    return PushKey.objects.get_or_create(pk=1, defaults={"pem": _new_key()})[0].pem


def public_key() -> str:
    """As a browser wants it, for `applicationServerKey`."""
    key = serialization.load_pem_private_key(private_key().encode(), None).public_key()
    point = key.public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return urlsafe_base64_encode(point)


def send(subscription: PushSubscription, message: object, seconds: int, key: str) -> Outcome:
    """The service keeps it for so many `seconds`, if the device is off."""
    # Here, since pywebpush brings aiohttp and requests, which only a sender should pay for.
    from py_vapid import Vapid
    from pywebpush import WebPusher

    url = parse(subscription.endpoint)
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    signer = Vapid.from_pem(key.encode())
    signer.conf["no-strict"] = True  # or it would refuse a site whose address has a port
    claims = {
        "aud": f"{url.scheme}://{url.netloc.decode()}",
        "sub": settings.PUBLIC_URL or subscription.site,
        "exp": int(time.time()) + SIGNED_FOR,
    }
    headers = {
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "TTL": str(seconds),
        **signer.sign(claims),
    }
    body = pusher.encode(json.dumps(message, ensure_ascii=False).encode())["body"]
    return post(subscription.endpoint, headers, body)


def _new_key() -> str:
    pem = ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return pem.decode()
