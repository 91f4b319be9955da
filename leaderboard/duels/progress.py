"""How a duel stands, for each of its players. It never holds a card."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from django.db.models import Count, Exists, OuterRef, Q, prefetch_related_objects
from django.utils import timezone

from games.log import store
from leaderboard.contests.documents import DealIsLate
from leaderboard.contests.models import USUAL_WAIT, Attempt
from leaderboard.contests.progress import SoFar, leaders, so_far
from leaderboard.friends.relations import blocks_between
from leaderboard.iterables import grouped
from leaderboard.ratings.models import Bout
from solitaire.accounts.models import Player
from solitaire.api.values import Time, iso
from solitaire.ranking import Tally

from .ghosts import ghost_steps
from .matching import time_limit
from .models import Duel, Seat
from .pairing_rules import search_ends


class DuellistDocument(TypedDict):
    player: str
    rating: Annotated[int | None, "Before the duel. A guest has none."]
    rating_change: Annotated[int | None, "Once it is final and rated, unless it moved no rating."]
    recording: Annotated[bool, "They played earlier. This is where they were, on your clock."]
    cleared: int
    revealed: int
    moves: int
    finished: Annotated[bool, "The loser may still be playing when the duel is final."]
    away: Annotated[bool, "They have not finished, and have not been seen for 12 s."]
    won: bool
    seconds: float | None
    flags: Annotated[list[str], "Once it is final."]
    struck_out: bool
    game: Annotated[str | None, "Once it is final, and they have finished."]


class DuelDocument(TypedDict):
    id: Annotated[str, "Your own for it. The other player's may differ, and leads to it too."]
    variant: str
    status: Annotated[
        Literal["seeking", "playing", "waiting", "final"],
        "`seeking` until you have your cards, and `waiting` once your game is over.",
    ]
    mode: Annotated[Duel.Mode | None, "Once the search is over."]
    opponent: str | None
    game: Annotated[str | None, "The id of your own."]
    seconds: Annotated[int, "The time limit."]
    waiting_for_deal: bool
    deal_is_late: DealIsLate
    starts_at: Annotated[Time | None, "During a live duel's countdown: when it ends."]
    expires_at: Annotated[Time | None, "While nobody has answered: when it ends unrated."]
    rated: Annotated[bool, "Both players were registered, and it is no challenge."]
    challenge: Annotated[bool, "Its opponent was chosen, by name or by a link."]
    challenged: Annotated[str | None, "Whom a challenge names. Only those two are told."]
    called_off: Annotated[Duel.CalledOff | None, "For a challenge. Only its players are told."]
    winner: str | None
    rematch_offered: Annotated[bool, "The opponent has asked for one, which you have not taken."]
    players: Annotated[list[DuellistDocument], "Whoever began first comes first."]
    created_at: Time


def is_rated(seat: Seat, attempts: Sequence[Attempt]) -> bool:
    """Whoever can choose their opponent can choose to win, so no challenge is."""
    registered = all(each.division != Attempt.Division.GUESTS for each in attempts)
    return len(attempts) == 2 and registered and not seat.is_challenge


def winner_of(attempts: Sequence[Attempt]) -> Player | None:
    first = leaders(attempts)
    return first[0].player if len(attempts) == 2 and len(first) == 1 else None


@dataclass(frozen=True)
class Progress:
    """Read once for both players; `document` gives each what they may see."""

    seats: list[Seat]
    duel: Duel | None
    attempts: dict[int, Attempt]  # by player
    tallies: dict[int, SoFar]  # by player
    bout: Bout | None
    offering: list[int]  # the players whose rematch is still open

    def document(self, viewer: Player | None) -> DuelDocument:
        duel, attempts = self.duel, list(self.attempts.values())
        own = next((seat for seat in self.seats if seat.player == viewer), None)
        other = next((seat for seat in self.seats if own and seat != own), None)
        seat, final = own or self.seats[0], duel is not None and duel.is_final
        attempt, winner = self.attempts.get(seat.player_id), winner_of(attempts) if final else None
        unanswered = duel and not (final or duel.called_off) and len(self.seats) == 1
        named = self.seats[0].rival if seat.is_challenge else None
        is_party = own is not None or (viewer is not None and viewer == named)
        called_off = duel.called_off if duel and is_party else None
        return {
            "id": seat.code,
            "variant": seat.variant,
            "status": "final" if final else self._status(seat),
            "mode": Duel.Mode(duel.mode) if duel else None,
            "opponent": other.player.username if other else None,
            "game": attempt.game_id if own and attempt else None,
            "seconds": duel.seconds if duel else time_limit(seat.variant),
            "waiting_for_deal": duel is None and search_ends(seat) <= timezone.now(),
            "deal_is_late": duel is None and search_ends(seat) + USUAL_WAIT <= timezone.now(),
            "starts_at": iso(duel.counting_until) if duel else None,
            "expires_at": iso(duel.due_at) if duel and unanswered else None,
            "rated": is_rated(seat, attempts)
            if final or len(attempts) == 2
            else self._may_be_rated(),
            "challenge": seat.is_challenge,
            "challenged": named.username if named and is_party else None,
            "called_off": Duel.CalledOff(called_off) if called_off else None,
            "winner": winner.username if winner else None,
            "rematch_offered": other is not None and other.player_id in self.offering,
            "players": [self._duellist(each, seat) for each in self.seats],
            "created_at": iso(seat.created_at),
        }

    def _status(self, seat: Seat) -> Literal["seeking", "playing", "waiting"]:
        if seat.player_id not in self.tallies:
            return "seeking"
        return "waiting" if self.tallies[seat.player_id].finished else "playing"

    def _may_be_rated(self) -> bool:
        began_as_guest = any(a.division == Attempt.Division.GUESTS for a in self.attempts.values())
        sides = [player for seat in self.seats for player in (seat.player, seat.rival) if player]
        has_a_guest = began_as_guest or any(player.is_guest for player in sides)
        return not (has_a_guest or self.seats[0].is_challenge)

    def _duellist(self, seat: Seat, viewer: Seat) -> DuellistDocument:
        duel, attempt = self.duel, self.attempts.get(seat.player_id)
        tally, finished, away = self.tallies.get(seat.player_id, SoFar())
        recording = (
            duel is not None and duel.mode == Duel.Mode.RECORDED and viewer != seat == self.seats[0]
        )
        if duel and recording and not duel.is_final and self._status(viewer) == "playing":
            steps = ghost_steps(duel, self.attempts[viewer.player_id])
            if steps < len(duel.ghost):
                _, cleared, revealed, moves = map(int, duel.ghost[steps - 1])
                tally, finished = Tally(False, cleared, revealed, moves, None), False
        shown = attempt if duel and duel.is_final else None
        step = self.bout.step_of(seat.player_id) if self.bout else None
        return {
            "player": seat.player.username,
            "rating": None if seat.player.is_guest else round(step[0] if step else seat.rating),
            "rating_change": round(step[1]) - round(step[0]) if step else None,
            "recording": recording,
            "cleared": tally.cleared,
            "revealed": tally.revealed,
            "moves": tally.moves,
            "finished": finished,
            "away": away,
            "won": tally.won,
            "seconds": tally.seconds if finished else None,
            "flags": shown.standing_flags if shown else [],
            "struck_out": shown is not None and shown.is_struck_out,
            "game": shown.game_id if shown and finished else None,
        }


def progress_of(seat: Seat) -> Progress:
    return progress_of_each([seat])[0]


def duel_documents(seats: Sequence[Seat], viewer: Player | None) -> list[DuelDocument]:
    return [progress.document(viewer) for progress in progress_of_each(seats)]


def progress_of_each(seats: Sequence[Seat]) -> list[Progress]:
    """In four queries, however many they are, if they come with their duels."""
    # A socket makes its documents on the event loop, where nothing more can be read.
    prefetch_related_objects([seat for seat in seats if seat.duel is None], "player", "rival")
    duels = {seat.duel.pk: seat.duel for seat in seats if seat.duel}
    final = [pk for pk, duel in duels.items() if duel.is_final]
    # Seats first: an answer that commits between the two reads must not leave one without a game.
    seated = Seat.objects.filter(duel__in=duels).select_related("player", "rival").order_by("pk")
    sides = grouped((side.duel_id, side) for side in seated)
    attempts: dict[int, dict[int, Attempt]] = defaultdict(dict)
    tallies: dict[int, dict[int, SoFar]] = defaultdict(dict)
    played = Attempt.objects.filter(contest__in=duels).select_related("player", "game")
    for attempt in played.annotate(last=store.last_seq("game")).order_by("pk"):
        attempt.contest = duels[attempt.contest_id]
        attempts[attempt.contest_id][attempt.player_id] = attempt
        tallies[attempt.contest_id][attempt.player_id] = so_far(attempt, attempt.last)
    bouts, offers = Bout.objects.in_bulk(final), _open_offers(final)

    def progress(duel: Duel) -> Progress:
        pk, own = duel.pk, attempts[duel.pk]
        # An answer may come from a search that is older than the first game's.
        in_order = sorted(sides[pk], key=lambda side: own[side.player_id].pk if own else 0)
        return Progress(in_order, duel, own, tallies[pk], bouts.get(pk), offers[pk])

    return [
        progress(seat.duel) if seat.duel else Progress([seat], None, {}, {}, None, [])
        for seat in seats
    ]


def _open_offers(duels: Collection[int]) -> dict[int, list[int]]:
    """For each duel, the players whose rematch can still be taken."""
    offers = Seat.objects.filter(
        Q(duel=None) | Q(duel__finalised_at=None, duel__called_off=""),
        ~Exists(blocks_between(OuterRef("player"), OuterRef("rival"))),
        rematch_of__in=duels,
    )
    untaken = offers.alias(sides=Count("duel__seats")).filter(sides__lt=2)
    return grouped(untaken.values_list("rematch_of", "player"))
