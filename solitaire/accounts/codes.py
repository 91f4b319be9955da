"""Recovery codes: shown once, stored hashed, and read however they were copied out."""

import unicodedata
from hashlib import sha256
from textwrap import wrap

from django.utils import timezone
from django.utils.crypto import get_random_string

from .models import Player, RecoveryCode

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no two letters alike
LENGTH = 20
_MISREAD = str.maketrans("OILU", "011V")


def issue_code(player: Player) -> str:
    """A new code, which takes the place of any that the player had."""
    code = "-".join(wrap(get_random_string(LENGTH, ALPHABET), 4))
    made = {"digest": _digest(code), "created_at": timezone.now()}
    RecoveryCode.objects.update_or_create(player=player, defaults=made)
    return code


def find_holder(username: str, code: str) -> Player | None:
    return Player.objects.named(username).filter(recovery_code__digest=_digest(code)).first()


def _digest(code: str) -> str:
    """A fast hash is enough: unlike a password, the code is 100 random bits."""
    typed = unicodedata.normalize("NFKC", code).upper().translate(_MISREAD)
    return sha256("".join(filter(str.isalnum, typed)).encode()).hexdigest()
