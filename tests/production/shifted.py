"""The real settings, on a clock that a test can move for all of its processes at once."""

import mmap
import os
import struct
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from solitaire.server.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # for speed

with Path(os.environ["TEST_CLOCK_FILE"]).open("rb") as _file:
    _offset = mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)
_real_now = timezone.now


def now():
    return _real_now() + timedelta(seconds=struct.unpack("d", _offset)[0])


timezone.now = now
