from collections.abc import Collection, Iterator
from typing import Any

from games.log.models import Game
from leaderboard.contests.first_to_win import FirstToWinKind
from leaderboard.contests.kinds import PLAYERS_WAITING, SOON, Want

from .lobbies import begin_countdown, race_changed
from .models import Race


class RaceKind(FirstToWinKind[Race]):
    name, model = "races", Race

    def wants(self) -> Iterator[Want]:
        """A lobby takes no deal until it starts, but one of its game is kept ready."""
        undealt = Race.objects.filter(deal=None, finalised_at=None)
        for variant, pk in undealt.filter(started=True).values_list("variant", "pk"):
            yield Want(PLAYERS_WAITING, variant, pk)
        for (variant,) in undealt.filter(started=False).values_list("variant").distinct():
            yield Want(SOON, variant)

    def terms(self, race: Race) -> dict[str, Any]:
        return {"kind": Game.Kind.RACE, "started_at": race.starts_at, "deadline": race.deadline}

    def lock(self, pk: int, *, skip_locked: bool = False) -> Race | None:
        """After the race that it is the rematch of: closing a lobby writes to that one too."""
        list(Race.objects.select_for_update(no_key=True).filter(rematch=pk))
        return super().lock(pk, skip_locked=skip_locked)

    def dealt(self, race: Race) -> None:
        begin_countdown(race)
        super().dealt(race)

    def changed(self, race: Race) -> None:
        race_changed(race)

    def results_changed(self, contest_id: int, players: Collection[int]) -> None:
        race_changed(Race.objects.get(pk=contest_id))
