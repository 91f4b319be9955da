"""Recovery codes: shown once, stored hashed, and read however they were copied out."""

import unicodedata
from datetime import datetime
from hashlib import sha256
from textwrap import wrap

from django.utils import timezone
from django.utils.crypto import get_random_string

from .models import Player, RecoveryCode

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no two letters alike
LENGTH = 20
_MISREAD = str.maketrans("OILU", "011V")


def issue_code(player: Player, spent: str | None = None) -> str:
    """A new code, which takes the place of any that the player had.

    In a recovery, `spent` is the code or link that it took.
    """
    code = _new_code()
    made = {"digest": _digest(code), "spent_digest": _digest(spent) if spent else ""}
    RecoveryCode.objects.update_or_create(
        player=player, defaults=made | {"created_at": timezone.now()}
    )
    return code


def issue_code_again(player: Player, spent: str, since: datetime) -> str | None:
    """Another code in place of the one that was given for `spent`, if that was after `since`."""
    code = _new_code()
    given = RecoveryCode.objects.filter(player=player, spent_digest=_digest(spent))
    return code if given.filter(created_at__gt=since).update(digest=_digest(code)) else None


def is_code(player: Player, code: str) -> bool:
    return RecoveryCode.objects.filter(player=player, digest=_digest(code)).exists()


def is_spent(player: Player, proof: str) -> bool:
    return RecoveryCode.objects.filter(player=player, spent_digest=_digest(proof)).exists()


def _new_code() -> str:
    return "-".join(wrap(get_random_string(LENGTH, ALPHABET), 4))


def _digest(code: str) -> str:
    """A fast hash is enough: unlike a password, the code is 100 random bits."""
    typed = unicodedata.normalize("NFKC", code).upper().translate(_MISREAD)
    return sha256("".join(filter(str.isalnum, typed)).encode()).hexdigest()
