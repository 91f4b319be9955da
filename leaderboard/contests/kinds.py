"""What a kind of contest tells the code that all kinds share."""

from collections.abc import Collection, Iterable
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, NotFound, Unavailable
from solitaire.solver.deals.grades import Grade

from .models import Attempt, Contest

C = TypeVar("C", bound=Contest)

KINDS: dict[str, "Kind[Any]"] = {}

# How urgently a deal is wanted. For a later day, add the days until then to SOON.
PLAYERS_WAITING, TODAY, SOON = 0, 1, 2
WHEN_IDLE = 100  # for filling the reserve


class Want(NamedTuple):
    urgency: int
    variant: str
    contest_id: int | None = None  # with none, the deal is kept in the reserve until it is taken
    # If players could order many of these: who did, the widest group first. See `turns`.
    ordered_by: tuple[str | int, ...] = ()
    daily: Grade | None = None  # if so, a deal of this grade, with a seed, that can be won fairly


class Event(Protocol):
    """Several contests that someone has organised. Their paths begin with its own."""

    @property
    def path(self) -> str: ...
    @property
    def title(self) -> str: ...
    def get_absolute_url(self) -> str: ...


class Kind(Generic[C]):
    """A subclass with a `name` registers itself. Its contests' paths begin with that name."""

    name: ClassVar[str]
    model: type[C]

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            KINDS[cls.name] = cls()

    def contests(self) -> QuerySet[C]:
        return QuerySet(self.model).filter(path__startswith=f"{self.name}/")

    def wants(self) -> Iterable[Want]:
        """The deals that its contests are waiting for."""
        undealt = self.contests().filter(deal=None).values_list("variant", "pk")
        return [Want(PLAYERS_WAITING, variant, pk) for variant, pk in undealt]

    def terms(self, contest: C) -> dict[str, Any]:
        """The fields of an attempt's game, besides its deal and its seal."""
        return {"kind": Game.Kind.ATTEMPT, "deadline": contest.due_at}

    def require_open(self, contest: C) -> None:
        """Raise a Problem if no attempt may begin now."""
        if contest.due_at and contest.due_at <= timezone.now():
            raise Closed(_("This contest is over"))
        require_deal(contest)

    def require_entered(self, contest: C, player: Player) -> None:
        """Raise a Problem if this player may not begin an attempt."""

    def lock(self, pk: int, *, skip_locked: bool = False) -> C | None:
        """The contest afresh, locked until the transaction ends."""
        locking = self.contests().select_for_update(no_key=True, skip_locked=skip_locked)
        return locking.filter(pk=pk).first()

    def settled(self, contests: QuerySet[C]) -> QuerySet[C]:
        """Those with no work of this kind's own to wait for before they become final."""
        return contests.exclude(deal=None)

    def decided(self, contests: QuerySet[C]) -> list[int]:
        """The keys of those that need not wait for the games that are still going on."""
        return []

    def club_of(self, contest: C) -> str:
        """The id of the club to which its games are private, if there is one."""
        return ""

    def sealed_with(self, contest: C) -> list[C]:
        """The contests that become final at the same moment, itself among them."""
        return [contest]

    def is_listed(self, attempt: Attempt) -> bool:
        """Whether the result is ranked in public, so that it can be reported and ruled on."""
        return False

    def organised_event(self, id: str, player: Player) -> Event:
        """The event with this id, if the player may rule on its results."""
        raise NotFound(_("There is no such event"))

    def dealt(self, contest: C) -> None:
        """It has been given its deal, and is locked."""
        self.changed(contest)

    def changed(self, contest: C) -> None:
        """It has been dealt, or has become final. It is locked."""

    def results_changed(self, contest_id: int, players: Collection[int]) -> None:
        """These players' results are about to change, in this transaction. It is called before the
        attempts are written, so that a kind may lock its contest. `RankedKind` has them ranked."""

    def ruled_on(self, attempt: Attempt) -> None:
        """A moderator has disqualified the attempt, or reinstated it."""


def kind_of(contest: Contest) -> Kind[Any]:
    return KINDS[contest.path.partition("/")[0]]


def find_contest(path: str) -> Contest | None:
    """The contest that a game names, as its kind's own model."""
    kind = KINDS.get(path.partition("/")[0])
    return kind.contests().filter(path=path).first() if kind else None


def require_deal(contest: Contest) -> None:
    if contest.deal_id is None:
        raise Unavailable(_("The solver is still looking for a winnable deal"), retry_after=5)
