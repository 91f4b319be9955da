"""Who may see a tournament, and who may run it. To an outsider, a club's does not exist."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.clubs.membership import clubs_of
from leaderboard.clubs.models import Membership
from leaderboard.iterables import grouped
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, NotFound
from solitaire.live.feeds import announce

from .models import Entrant, Organised, Tournament
from .signals import final_tournament_changed

FEED = "tournaments"
GONE = gettext_lazy(
    "There is no such tournament. It may have been cancelled, or be for a club's members."
)


def find_tournament(id: str, viewer: Player | None) -> Tournament:
    with suppress(Tournament.DoesNotExist):
        found = Tournament.objects.get(pk=id, cancelled=False)
        if not found.is_private or listed_for(viewer).contains(found):
            return found
    raise NotFound(GONE)


def listed_for(viewer: Player | None) -> QuerySet[Tournament]:
    """The public ones, and the viewer's own and their clubs'."""
    public = Q(entry=Tournament.Entry.PUBLIC, organiser__is_banned=False)
    theirs = _is_own(viewer) | Q(club__in=clubs_of(viewer)) if viewer else Q(pk__in=[])
    return _all().filter(public | theirs)


def with_status(tournaments: QuerySet[Tournament], status: str | None) -> QuerySet[Tournament]:
    now = timezone.now()
    conditions = {
        None: Q(),
        "scheduled": Q(starts_at__gt=now),
        "running": Q(starts_at__lte=now, ends_at__gt=now),
        "closed": Q(ends_at__lte=now, finalised_at=None),
        "final": Q(finalised_at__isnull=False),
    }
    return tournaments.filter(conditions[status])


def own_tournaments(player: Player) -> QuerySet[Tournament]:
    """Those that they organise, or have entered."""
    return _all().filter(_is_own(player))


def organiser_of(tournament: Organised) -> Player:
    return organiser_of_each([tournament])[tournament.id]


def organiser_of_each(many: Sequence[Organised]) -> dict[str, Player]:
    """By their ids: whoever set it up or, if they no longer run its club, the club's organiser."""
    clubs = [
        each.club for each in many if each.club and each.club.organiser_id != each.organiser_id
    ]
    helpers = Membership.objects.filter(club__in=clubs, left_at=None, co_organiser=True)
    helping = set(helpers.values_list("club", "player"))

    def organiser(each: Organised) -> Player:
        still_helps = each.organiser.is_active and (each.club_id, each.organiser_id) in helping
        return each.club.organiser if each.club and not still_helps else each.organiser

    return {each.id: organiser(each) for each in many}


def co_organisers_of(tournament: Organised) -> QuerySet[Player]:
    named = tournament.co_organisers.all()
    return named.filter(pk__in=members_of(tournament)) if tournament.club_id else named


def co_organisers_in(ids: Iterable[str], model: type[Organised]) -> dict[str, list[str]]:
    """Their names, for many tournaments or series at once."""
    of = str(model._meta.model_name)
    is_member = Membership.objects.filter(
        club=OuterRef(f"{of}__club"), player=OuterRef("player"), left_at=None
    )
    named: QuerySet[Any] = model.co_organisers.through._default_manager.filter(**{f"{of}__in": ids})
    helping = named.filter(Q(**{f"{of}__club": None}) | Exists(is_member))
    return grouped(helping.values_list(of, "player__username"))


def organisers_of(tournament: Organised) -> list[Player]:
    """All who may run it now. For a club's, that includes all who run the club."""
    club = tournament.club
    of_the_club = [club.organiser, *club.co_organisers] if club else []
    return [organiser_of(tournament), *co_organisers_of(tournament), *of_the_club]


def members_of(tournament: Organised) -> QuerySet[Player]:
    return tournament.club.members if tournament.club else Player.objects.none()


def insiders_of(tournament: Tournament) -> QuerySet[Player]:
    """Those for whom it may be listed, though it is not public."""
    if tournament.is_private:
        return members_of(tournament)
    entered = tournament.entrants.exclude(state=Entrant.State.LEFT).values("player")
    inside = Q(pk__in=[each.pk for each in organisers_of(tournament)]) | Q(pk__in=entered)
    return Player.objects.filter(inside | Q(pk__in=members_of(tournament)))


def organised_tournament(id: str, player: Player) -> Tournament:
    tournament = find_tournament(id, player)
    if player not in organisers_of(tournament):
        raise Forbidden(_("Only the tournament's organisers can do that"))
    return tournament


@contextmanager
def changing(tournament: Tournament) -> Iterator[Tournament]:
    """The tournament afresh and locked. Its watchers are told afterwards."""
    with transaction.atomic():
        locked = Tournament.objects.select_for_update(no_key=True).filter(pk=tournament.pk).first()
        if locked is None:
            raise NotFound(GONE)
        yield locked
        tournament_changed(tournament.id)
        if locked.finalised_at:
            final_tournament_changed.send(Tournament, tournament=locked)


def tournament_changed(id: str) -> None:
    Tournament.objects.filter(pk=id).update(version=F("version") + 1)
    announce(FEED, id)


def _all() -> QuerySet[Tournament]:
    return Tournament.objects.filter(cancelled=False).select_related("organiser")


def _is_own(player: Player) -> Q:
    helping = Tournament.co_organisers.through.objects.filter(player=player).values("tournament")
    entered = player.entries.exclude(state=Entrant.State.LEFT).values("tournament")
    is_member, is_open = Q(club__in=clubs_of(player)), ~Q(entry=Tournament.Entry.CLUB)
    runs = (Q(organiser=player) | Q(pk__in=helping)) & (is_member | Q(is_open, club=None))
    return runs | Q(is_member | is_open, pk__in=entered)
