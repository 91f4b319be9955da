"""A duel, pushed as it changes."""

from collections import Counter
from collections.abc import Collection

from django.utils import timezone

from games.log import store
from leaderboard.contests.models import Attempt
from leaderboard.contests.presence import PLAYERS, PresentSocket, note_seen, pulses
from leaderboard.ratings.models import Bout
from solitaire.api.problems import NotFound
from solitaire.concurrency import threads
from solitaire.live.feeds import Feed, News

from .ghosts import ghost_steps
from .matching import seekers
from .models import Seat
from .pairing_rules import search_ends
from .progress import progress_of
from .searches import GONE, find_seat, is_due, move_on

MATCHED, FINAL = 2, 10**6  # each above any version of the stage before it


def _seats(codes: Collection[str]) -> dict[str, Seat]:
    found = Seat.objects.filter(code__in=codes).select_related("duel", "player")
    return {seat.code: seat for seat in found}


def _versions(seats: dict[str, Seat]) -> dict[str, int]:
    """For each, a number that rises with every change, move, step of a ghost, pulse and rating."""
    duels = {seat.duel.pk: seat.duel for seat in seats.values() if seat.duel}
    steps = Counter({pk: FINAL for pk, duel in duels.items() if duel.is_final})
    rated = Bout.objects.filter(pk__in=duels, number__isnull=False)
    steps.update(rated.values_list("pk", flat=True))
    attempts = Attempt.objects.filter(contest__in=duels).select_related("game")
    for attempt in attempts.annotate(last=store.last_seq("game")):
        assert attempt.game is not None
        ghost = ghost_steps(duels[attempt.contest_id], attempt)
        steps[attempt.contest_id] += attempt.last + ghost + pulses(attempt.game.deadline)
    return {
        code: MATCHED + seat.duel.version + steps[seat.duel.pk]
        if seat.duel
        else int(search_ends(seat) <= timezone.now())
        for code, seat in seats.items()
    }


def _changed_duels(held: dict[str, int]) -> dict[str, News]:
    seats = _seats(held)
    if due := {seat.duel or seat.variant: seat for seat in seats.values() if is_due(seat)}:
        for seat in due.values():
            move_on(seat)
        seats = _seats(held)
    given_up = News.last(NotFound(GONE))
    return dict.fromkeys(held.keys() - seats.keys(), given_up) | {
        code: News(version, {}, progress_of(seats[code]))
        for code, version in _versions(seats).items()
        if version > held[code]
    }


def _seekers_are_here(codes: dict[str, int]) -> dict[str, News]:
    note_seen(seekers().filter(code__in=codes))
    return {}


SEEKERS = Feed(None, _seekers_are_here, pause=0.2, poll=1.5)


class DuelSocket(PresentSocket):
    feed = Feed(None, _changed_duels, pause=0.25, poll=0)
    _search: str | None = None  # its code, while nobody has been found

    def open(self, **path: str) -> tuple[str, News]:
        seat = find_seat(path["id"], self.player)
        return seat.code, News(_versions({seat.code: seat})[seat.code], {}, progress_of(seat))

    def texts(self, news: News) -> tuple[str, ...]:
        if news.subject is None:
            return (news.text,)
        duel = news.subject.document(self.player)
        self._search = None if duel["mode"] else duel["id"]
        self.attend(SEEKERS, self._search)
        self.attend(PLAYERS, duel["game"])
        return self.unless_sent({"type": "duel", "duel": duel})

    async def disconnect(self, code: int) -> None:
        """Whoever closes the tab has left at once. Any other tab of theirs soon says otherwise."""
        self._stop_watching()
        if self._search:
            search = seekers().filter(code=self._search)
            await threads.run(threads.FEEDS, lambda: search.update(seen_at=None))


ADDRESSES = {r"duels/(?P<id>\w+)": DuelSocket}
