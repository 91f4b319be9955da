"""Counts are shared between processes, though not at every request."""

from contextlib import suppress
from itertools import cycle

import pytest
from cachetools import TTLCache

from solitaire.api import throttle
from solitaire.api.problems import Throttled
from solitaire.api.values import new_id


@pytest.fixture
def allowed(settings, clock, monkeypatch):
    """How many are allowed in a minute, when so many processes take turns to be asked."""
    settings.THROTTLE = True

    def allowed(action, processes):
        who, memories = new_id(), cycle([TTLCache(10, 60) for _ in range(processes)])
        done = 0
        with suppress(Throttled):
            for memory in memories:
                monkeypatch.setattr(throttle, "_tallies", memory)
                throttle.spend(action, who)
                done += 1
        return done

    return allowed


@pytest.mark.parametrize("action", ["moves", "emails"])
def test_one_process_allows_exactly_the_limit(allowed, action):
    assert allowed(action, 1) == throttle.LIMITS[action].most


def test_each_further_process_adds_at_most_one_in_a_hundred(allowed):
    assert 1200 <= allowed("moves", 5) <= 1200 + 4 * 12
    assert allowed("emails", 5) == throttle.LIMITS["emails"].most


def test_most_are_counted_with_no_visit_to_redis(allowed, monkeypatch):
    visits, share = [], throttle._share
    monkeypatch.setattr(throttle, "_share", lambda *told: visits.append(told) or share(*told))
    assert allowed("moves", 1) > 10 * len(visits) > 0
