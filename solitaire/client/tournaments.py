"""The client's methods for tournaments."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, cast

from .documents import Entrant, Game, Placing, Tournament
from .transport import Transport


class Tournaments(Transport):
    """Each method takes a tournament or its id."""

    def organise(
        self,
        name: str,
        starts_at: datetime,
        ends_at: datetime,
        rounds: Sequence[str | Mapping[str, object]],
        **terms: object,
    ) -> Tournament:
        """A round is a variant's id, or its terms. A time with no zone is this machine's."""
        body = terms_as_json(
            name=name, starts_at=starts_at, ends_at=ends_at, rounds=rounds, **terms
        )
        return cast(Tournament, self.post("/tournaments", body))

    def tournaments(self, *, mine: bool = False, status: str | None = None) -> Iterator[Tournament]:
        return self.every("/me/tournaments" if mine else "/tournaments", status=status)

    def tournament(self, tournament: Tournament | str) -> Tournament:
        return cast(Tournament, self.get(_path(tournament)))

    def rename_tournament(self, tournament: Tournament | str, name: str) -> Tournament:
        return self.change_tournament(tournament, name=name)

    def end_tournament(self, tournament: Tournament | str) -> Tournament:
        """Now, with the results that it has. It must have started."""
        # Its start has passed, whatever this machine's clock says.
        start = self.tournament(tournament)["starts_at"]
        return self.change_tournament(tournament, ends_at=start)

    def cancel_tournament(self, tournament: Tournament | str) -> None:
        self.request("DELETE", _path(tournament))

    def join_tournament(self, tournament: Tournament | str) -> Tournament:
        return cast(Tournament, self.post(f"{_path(tournament)}/join", repeatable=True))

    def leave_tournament(self, tournament: Tournament | str) -> None:
        self.post(f"{_path(tournament)}/leave", repeatable=True)

    def play_round(self, tournament: Tournament | str, number: int) -> Game:
        """The first is 1."""
        return cast(
            Game, self.post(f"{_path(tournament)}/rounds/{number}/attempt", repeatable=True)
        )

    def standings(
        self, tournament: Tournament | str, board: str | None = None
    ) -> Iterator[Placing]:
        return self.every(f"{_path(tournament)}/standings", board=board)

    def rule_on_entrant(
        self,
        tournament: Tournament | str,
        player: str,
        state: Literal["removed", "disqualified", "entered"],
        reason: str = "",
    ) -> Entrant:
        body = {"player": player, "state": state, "reason": reason}
        return cast(Entrant, self.post(f"{_path(tournament)}/entrants", body, repeatable=True))

    def change_tournament(self, tournament: Tournament | str, **terms: object) -> Tournament:
        """Any terms that `organise` takes, such as `notice="We start late."`."""
        body = terms_as_json(**terms)
        return cast(Tournament, self.request("PATCH", _path(tournament), body, repeatable=True))


def terms_as_json(**terms: Any) -> dict[str, Any]:
    for name, value in terms.items():
        if isinstance(value, datetime):
            terms[name] = value.astimezone().isoformat()
        elif name == "rounds":
            terms[name] = [{"variant": each} if isinstance(each, str) else each for each in value]
    return terms


def _path(tournament: Tournament | str) -> str:
    return f"/tournaments/{tournament if isinstance(tournament, str) else tournament['id']}"
