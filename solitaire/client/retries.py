"""When to try again."""

import random
import time

from .errors import ClientError, Refused

NOT_NOW = (429, 503)
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5.0


class Retries:
    """The pauses of one call, which has `patience` seconds from its first failure."""

    def __init__(self, patience: float) -> None:
        self.patience, self.pause = patience, FIRST_PAUSE
        self.give_up: float | None = None

    def after(self, error: ClientError, asked: float | None = None) -> None:
        """Wait as long as the server asked, or else longer each time. Or raise the error."""
        if isinstance(error, Refused) and error.status not in NOT_NOW:
            raise error
        if asked is None:
            # Uneven, so that clients which were cut off together do not all return together.
            asked = self.pause * random.uniform(0.5, 1)
            self.pause = min(2 * self.pause, LONGEST_PAUSE)
        self.give_up = self.give_up or time.monotonic() + self.patience
        if time.monotonic() + asked >= self.give_up:
            raise error
        time.sleep(asked)
