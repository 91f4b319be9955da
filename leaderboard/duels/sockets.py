"""A duel, pushed as it changes."""

from collections import Counter
from collections.abc import Collection

from django.utils import timezone

from games.log import store
from leaderboard.contests.models import Attempt
from leaderboard.ratings.models import Bout
from solitaire.accounts.sockets import PlayerSocket
from solitaire.api.problems import NotFound
from solitaire.live.feeds import Feed, News, encode

from .models import Seat
from .pairing import search_ends
from .progress import ghost_steps, progress_of
from .searches import GONE, find_seat, is_due, move_on

MATCHED, FINAL = 2, 10**6  # each above any version of the stage before it


def _seats(codes: Collection[str]) -> dict[str, Seat]:
    found = Seat.objects.filter(code__in=codes).select_related("duel", "player")
    return {seat.code: seat for seat in found}


def _versions(seats: dict[str, Seat]) -> dict[str, int]:
    """For each, a number that rises with every change, move, step of a ghost and new rating."""
    duels = {seat.duel.pk: seat.duel for seat in seats.values() if seat.duel}
    under_way = [pk for pk, duel in duels.items() if not duel.is_final]
    steps = Counter(dict.fromkeys(duels.keys() - under_way, FINAL))
    steps.update(Bout.objects.filter(pk__in=duels, turn__isnull=False).values_list("pk", flat=True))
    attempts = Attempt.objects.filter(contest__in=under_way).select_related("game")
    for attempt in attempts.annotate(last=store.last_seq("game")):
        steps[attempt.contest_id] += attempt.last + ghost_steps(duels[attempt.contest_id], attempt)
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


class DuelSocket(PlayerSocket):
    feed = Feed(None, _changed_duels, pause=0.25, poll=0)

    def open(self, **path: str) -> tuple[str, News]:
        seat = find_seat(path["id"], self.player)
        return seat.code, News(_versions({seat.code: seat})[seat.code], {}, progress_of(seat))

    def texts(self, news: News) -> tuple[str]:
        if news.subject is None:
            return (news.text,)
        return (encode({"type": "duel", "duel": news.subject.document(self.player)}),)


ADDRESSES = {r"duels/(?P<id>\w+)": DuelSocket}
