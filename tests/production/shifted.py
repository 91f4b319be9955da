"""The real settings, on a clock that a test can move for all of its processes at once."""

import mmap
import os
import struct
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from solitaire.server.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # for speed
# None but a test's own receiver is looked up, and a slow one outlasts the test.
WEBHOOK_RESOLVER, WEBHOOK_TIMEOUT = "tests.support.receivers.resolve", 100

with Path(os.environ["TEST_CLOCK_FILE"]).open("rb") as _file:
    _offset = mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)
_real_now = timezone.now


def now():
    return _real_now() + timedelta(seconds=struct.unpack("d", _offset)[0])


timezone.now = now
