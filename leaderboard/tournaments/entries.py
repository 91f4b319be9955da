"""Entering a tournament, playing its rounds, and leaving or being put out."""

from contextlib import suppress

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, Forbidden, NotFound

from .access import changing, members_of
from .early_endings import active_games, bring_forward, end_overdue_games
from .models import Entrant, Round, Tournament
from .signals import entrant_ruled
from .standings import write_scores

MOST_ENTRANTS = 10_000
PUT_OUT = (Entrant.State.REMOVED, Entrant.State.DISQUALIFIED)


def join_tournament(tournament: Tournament, player: Player) -> None:
    """Someone who comes back has the games that they had."""
    with changing(tournament) as locked:
        entrant = locked.entrants.filter(player=player).first()
        if entrant and entrant.state == Entrant.State.ENTERED:
            return
        _require_not_over(locked)
        _require_eligible(locked, player, entrant)
        if entrant is None and locked.entrants.count() >= MOST_ENTRANTS:
            words = ngettext(
                "This tournament is full: it has %(count)s player",
                "This tournament is full: it has %(count)s players",
                MOST_ENTRANTS,
            )
            raise Closed(words % {"count": number_format(MOST_ENTRANTS, force_grouping=True)})
        _set_state(entrant or Entrant(tournament=locked, player=player), Entrant.State.ENTERED)


def leave_tournament(tournament: Tournament, player: Player) -> None:
    with changing(tournament) as locked:
        if entrant := locked.entrants.filter(player=player, state=Entrant.State.ENTERED).first():
            _require_not_over(locked)
            _set_state(entrant, Entrant.State.LEFT)


def drop_the_ineligible(tournament: Tournament) -> None:
    """After a change of its terms, or of its club's members. The tournament is locked."""
    entered = tournament.entrants.filter(state=Entrant.State.ENTERED)
    gone = {"state": Entrant.State.LEFT, "score": ""}
    if not tournament.bots:
        entered.filter(player__is_bot=True).update(**gone)
    members = members_of(tournament)
    if tournament.is_private:
        bring_forward(active_games(tournament).exclude(owner__in=members), timezone.now())
        entered.exclude(player__in=members).update(**gone)
    if tournament.club_id:
        tournament.co_organisers.remove(*tournament.co_organisers.exclude(pk__in=members))


def rule_on_entrant(
    tournament: Tournament, organiser: Player, player: Player, state: str, reason: str
) -> Entrant:
    """One who has left can be put out too, or they could hide until the last second."""
    if player == organiser:
        raise Forbidden(_("Nobody rules on their own result"))
    with changing(tournament) as locked:
        entrant = locked.entrants.filter(player=player).first()
        if entrant is None or (entrant.state, state) == (Entrant.State.LEFT, Entrant.State.ENTERED):
            raise NotFound(_("%(name)s is not in this tournament") % {"name": player.username})
        if state in PUT_OUT:
            bring_forward(active_games(locked).filter(owner=player), timezone.now())
        elif locked.is_private and not members_of(locked).contains(player):
            state = Entrant.State.LEFT  # they may join again if they return to the club
        entrant.reason = reason if state in PUT_OUT else ""
        is_a_change = entrant.state != state
        _set_state(entrant, state)
        if is_a_change:
            entrant_ruled.send(Entrant, entrant=entrant)
    end_overdue_games(tournament)
    return entrant


def find_round(tournament: Tournament, number: int) -> Round:
    with suppress(Round.DoesNotExist):
        return tournament.rounds.select_related("deal").get(number=number)
    words = _("This tournament's rounds go from 1 to %(last)s")
    raise NotFound(words % {"last": tournament.rounds.count()})


def rehearsed_by(player: Player) -> QuerySet[Round]:
    """The rounds that they opened as a guest, and have not played since."""
    return Round.objects.filter(visits__player=player).exclude(attempts__player=player)


def require_entered(tournament: Tournament, player: Player) -> None:
    entrant = tournament.entrants.filter(player=player).only("tournament", "state").first()
    _require_eligible(tournament, player, entrant)
    if entrant is None or entrant.state == Entrant.State.LEFT:
        raise Forbidden(_("Join the tournament first"))


def require_running(tournament: Tournament) -> None:
    if tournament.status == "scheduled":
        raise Closed(_("This tournament has not started yet"))
    _require_not_over(tournament)


def _require_not_over(tournament: Tournament) -> None:
    if tournament.status in ("closed", "final"):
        raise Closed(_("This tournament is over"))


def _require_eligible(tournament: Tournament, player: Player, entrant: Entrant | None) -> None:
    if entrant and entrant.state in PUT_OUT:
        if entrant.state == Entrant.State.REMOVED:
            words = _("The organiser has removed you. %(reason)s")
        else:
            words = _("The organiser has disqualified you. %(reason)s")
        raise Forbidden((words % {"reason": entrant.reason}).strip())
    if player.is_bot and not tournament.bots:
        raise Forbidden(_("This tournament is not open to bots"))
    if tournament.is_private and not members_of(tournament).contains(player):
        raise Forbidden(_("This tournament is for its club's members"))


def _set_state(entrant: Entrant, state: str) -> None:
    entrant.state = state
    entrant.save(update_fields=["state", "reason"] if entrant.pk else None)
    write_scores(entrant.tournament, [entrant])
