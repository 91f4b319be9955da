from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, TypedDict, cast

from django.db.models import Count

from games.play.documents import Par
from leaderboard.contests.documents import AttemptDocument, attempt_document
from leaderboard.contests.models import Attempt
from leaderboard.iterables import grouped
from solitaire.accounts.models import Player
from solitaire.accounts.names import name_in_a_file
from solitaire.api.values import Time, iso
from solitaire.ranking import Totals, has_rank

from .access import co_organisers_in, organiser_of_each
from .models import Entrant, Round, Status, Tournament
from .standings import listed, rank_of, ranked, table_of

MOST_NAMED = 50  # of those who were disqualified


class RoundDocument(TypedDict):
    number: int
    variant: str
    waiting_for_deal: bool
    chosen_by: Annotated[str | None, "The organiser who brought the deal."]
    verdict: Annotated[Round.Verdict, "The solver's. Only a chosen deal is not `winnable`."]
    par: Par
    commitment: Annotated[str | None, "The hex SHA-256 of `committed_text`."]
    committed_text: Annotated[
        str | None,
        "Once final: `variant:seed`, or for a chosen deal `variant:seed-or-layout:salt`.",
    ]
    seed: Annotated[str | None, "Once it is final."]
    solver_game: str | None
    attempt: Annotated[AttemptDocument | None, "Your own."]


class EntrantDocument(TypedDict):
    player: str
    state: Entrant.State
    reason: Annotated[str, "Why an organiser put them out."]


class TournamentDocument(TypedDict):
    id: str
    name: str
    description: str
    notice: Annotated[str, "Pinned by an organiser."]
    series: Annotated[str | None, "The series that it is an event of."]
    status: Status
    organiser: str
    co_organisers: list[str]
    starts_at: Time
    ends_at: Time
    scoring: Tournament.Scoring
    seconds: int | None
    undo: bool
    entry: Tournament.Entry
    club: str | None
    bots: bool
    rounds: list[RoundDocument]
    players: Annotated[int, "In the standings."]
    disqualified: list[str]
    joined: bool
    me: Annotated[EntrantDocument | None, "Your own entry."]


class RoundResult(TypedDict):
    round: int
    won: bool
    cleared: int
    revealed: int
    moves: int
    seconds: float
    flags: Annotated[list[str], "The organiser can clear them."]
    disqualified: bool
    counts: Annotated[bool, "It does not while it is flagged or disqualified."]
    game: Annotated[str | None, "Others' games are `null` until the tournament is final."]


class PlacingDocument(TypedDict):
    rank: Annotated[int | None, "`null` until one of their games counts."]
    player: str
    wins: int
    moves: Annotated[int, "Over the wins."]
    seconds: Annotated[float, "Over the wins."]
    cleared: Annotated[int, "In the other rounds."]
    revealed: Annotated[int, "In the other rounds."]
    rounds: Annotated[list[RoundResult | None], "One for each round; `null` until it is verified."]


def tournament_document(tournament: Tournament, viewer: Player | None) -> TournamentDocument:
    return tournament_documents([tournament], viewer)[0]


def tournament_documents(
    tournaments: Sequence[Tournament], viewer: Player | None
) -> list[TournamentDocument]:
    """In seven queries at most."""
    organisers = organiser_of_each(tournaments)
    ids = list(organisers)
    helpers, rounds = co_organisers_in(ids, Tournament), _round_documents(ids, viewer)
    entrants = Entrant.objects.filter(tournament__in=ids)
    sizes = dict(
        entrants.filter(listed(bots=False)).values_list("tournament").annotate(Count("pk"))
    )
    struck_out = entrants.filter(score="", state=Entrant.State.DISQUALIFIED).order_by("pk")
    disqualified = grouped(struck_out.values_list("tournament", "player__username"))
    own = entrants.filter(player=viewer).select_related("player") if viewer else ()
    entries = {entrant.tournament_id: entrant for entrant in own}

    def document(tournament: Tournament) -> TournamentDocument:
        id, me = tournament.id, entries.get(tournament.id)
        return {
            "id": id,
            "name": tournament.name,
            "description": tournament.description,
            "notice": tournament.notice,
            "series": tournament.series_id,
            "status": tournament.status,
            "organiser": organisers[id].username,
            "co_organisers": sorted(helpers[id]),
            "starts_at": iso(tournament.starts_at),
            "ends_at": iso(tournament.ends_at),
            "scoring": Tournament.Scoring(tournament.scoring),
            "seconds": tournament.seconds,
            "undo": tournament.undo,
            "entry": Tournament.Entry(tournament.entry),
            "club": tournament.club_id,
            "bots": tournament.bots,
            "rounds": rounds[id],
            "players": sizes.get(id, 0),
            "disqualified": disqualified[id][:MOST_NAMED],
            "joined": me is not None and me.state == Entrant.State.ENTERED,
            "me": entrant_document(me) if me else None,
        }

    return [document(tournament) for tournament in tournaments]


def entrant_document(entrant: Entrant) -> EntrantDocument:
    """For the entrant and the organisers."""
    state = Entrant.State(entrant.state)
    return {"player": entrant.player.username, "state": state, "reason": entrant.reason}


def placings(
    tournament: Tournament, viewer: Player | None, offset: int, size: int, bots: bool = False
) -> list[PlacingDocument]:
    rows = ranked(table_of(tournament, bots)[offset : offset + size], offset, bots)
    return list(_placings(tournament, viewer, rows))


def own_placing(
    tournament: Tournament, viewer: Player | None, bots: bool = False
) -> PlacingDocument | None:
    own = table_of(tournament, bots).filter(player=viewer) if viewer else []
    return next(_placings(tournament, viewer, [(rank_of(row, bots), row) for row in own]), None)


def sheet_of(tournament: Tournament, bots: bool) -> Iterator[Iterable[object]]:
    """The standings for a spreadsheet, with four columns a round."""
    parts = ("won", "moves", "seconds", "cleared")
    numbers = tournament.rounds.values_list("number", flat=True)
    headings = [f"round {number} {part}" for number in numbers for part in parts]
    yield ["rank", "player", *Totals._fields, *headings, "tournament"]
    for row in _placings(tournament, None, ranked(table_of(tournament, bots).iterator())):
        totals = row["wins"], row["moves"], row["seconds"], row["cleared"], row["revealed"]
        cells = [cell for result in row["rounds"] for cell in _cells(result)]
        yield [row["rank"], name_in_a_file(row["player"]), *totals, *cells, tournament.name]


def _cells(result: RoundResult | None) -> tuple[float | None, ...]:
    if result is None or not result["counts"]:
        return (None,) * 4
    return int(result["won"]), result["moves"], result["seconds"], result["cleared"]


def _placings(
    tournament: Tournament, viewer: Player | None, rows: Iterable[tuple[int, Entrant]]
) -> Iterator[PlacingDocument]:
    numbers = range(1, tournament.rounds.count() + 1)
    for rank, entrant in rows:
        unsealed = tournament.finalised_at or entrant.player == viewer
        results = {
            result["round"]: cast(RoundResult, result if unsealed else result | {"game": None})
            for result in entrant.results
        }
        totals = Totals.of(entrant.results)
        yield {
            "rank": rank if has_rank(entrant.results) else None,
            "player": entrant.player.username,
            "wins": totals.wins,
            "moves": totals.moves,
            "seconds": totals.seconds,
            "cleared": totals.cleared,
            "revealed": totals.revealed,
            "rounds": [results.get(number) for number in numbers],
        }


def _round_documents(ids: list[str], viewer: Player | None) -> dict[str, list[RoundDocument]]:
    rounds = list(Round.objects.filter(tournament__in=ids).select_related("deal", "chosen_by"))
    own = viewer.attempts.filter(contest__in=rounds).select_related("contest") if viewer else []
    mine = {attempt.contest_id: attempt for attempt in own}
    return grouped(
        (each.tournament_id, _round_document(each, mine.get(each.pk))) for each in rounds
    )


def _round_document(round: Round, attempt: Attempt | None) -> RoundDocument:
    deal = round.deal
    revealed = deal if round.is_final else None
    return {
        "number": round.number,
        "variant": round.variant,
        "waiting_for_deal": deal is None and not round.is_final,
        "chosen_by": round.chosen_by.username if round.chosen_by else None,
        "verdict": Round.Verdict(round.verdict),
        "par": deal.par if deal else None,
        "commitment": deal.commitment if deal else None,
        "committed_text": revealed.committed_text if revealed else None,
        "seed": revealed.seed or None if revealed else None,
        "solver_game": round.solver_game_id,
        "attempt": attempt_document(attempt) if attempt else None,
    }
