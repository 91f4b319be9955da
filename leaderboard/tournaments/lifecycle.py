"""Setting a tournament up, changing it, ending it early and calling it off."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.deals.models import Deal
from games.log.folds import stored
from leaderboard.clubs.membership import organised_club
from leaderboard.clubs.models import Club
from leaderboard.contests.deal_supply import TO_DEAL
from leaderboard.contests.finalisation import TO_FINALISE
from leaderboard.contests.jobs import mine
from leaderboard.contests.models import Contest
from leaderboard.noticeboards.serializers import pop_texts
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked
from solitaire.api.problems import Closed, Forbidden, Invalid, NotFound
from solitaire.jobs.registry import nudge

from .access import changing, organiser_of
from .chosen_deals import TO_SOLVE
from .early_endings import active_games, bring_forward, end_overdue_games
from .entries import drop_the_ineligible
from .models import Round, Tournament
from .signals import tournament_created
from .standings import rescore_organisers

MOST_UNFINISHED, MOST_ROUNDS_A_DAY = 20, 200  # for each organiser
STARTED = gettext_lazy(
    "This tournament has started, so only its name, its texts and its end can change"
)


@transaction.atomic
def create_tournament(organiser: Player, rounds: list[Checked], **terms: Any) -> Tournament:
    if organiser.is_guest:
        raise Forbidden(_("Register first, so that you cannot lose control of your tournament"))
    players.lock(organiser)  # for the limits
    theirs = Tournament.objects.filter(organiser=organiser, series=None, finalised_at=None)
    if theirs.count() >= MOST_UNFINISHED:
        words = ngettext(
            "You may organise %(count)s tournament at a time",
            "You may organise %(count)s tournaments at a time",
            MOST_UNFINISHED,
        )
        raise Invalid(words % {"count": MOST_UNFINISHED})
    terms["club"] = chosen_club(terms["club"], organiser)
    return set_up(Tournament(organiser=organiser, **terms), rounds)


@transaction.atomic
def set_up(
    tournament: Tournament, rounds: list[Checked], co_organisers: Iterable[Player] = ()
) -> Tournament:
    """Save a new tournament, whose organiser is known to have the right to it."""
    tournament.save(force_insert=True)
    tournament.co_organisers.add(*co_organisers)
    _add_rounds(tournament, rounds, tournament.organiser)
    tournament_created.send(Tournament, tournament=tournament)
    return tournament


def edit_tournament(tournament: Tournament, player: Player, **terms: Any) -> None:
    rounds, club = terms.pop("rounds", None), terms.pop("club", tournament.club_id)
    with _before_the_start(tournament) as locked:
        locked.write(**pop_texts(terms))
        if club != locked.club_id:
            terms |= {"club": chosen_club(club, player), "organiser": organiser_of(locked)}
        Tournament.objects.filter(pk=locked.pk).update(**terms)
        locked.refresh_from_db()
        drop_the_ineligible(locked)
        _move_end(locked, locked.ends_at)
        if rounds:
            _drop_rounds(locked)
            _add_rounds(locked, rounds, player)
            rescore_organisers(locked)
    tournament.refresh_from_db()


def amend_tournament(tournament: Tournament, name: str, ends_at: datetime, **texts: str) -> None:
    """Once it has started, its name and texts can change, and its end can be brought forward."""
    with changing(tournament) as locked:
        locked.write(**texts)
        locked.name = name
        locked.save(update_fields=["name"])
        if ends_at < locked.ends_at:
            _end_early(locked, ends_at)
    end_overdue_games(tournament)
    tournament.refresh_from_db()


def cancel_tournament(tournament: Tournament) -> None:
    """One that has started is hidden, and ends as any other does, so that its games stay whole."""
    with changing(tournament) as locked:
        if locked.status == "final":
            raise Closed(_("This tournament is over, so its results stand"))
        if locked.status == "scheduled":
            with _before_the_start(locked):
                _drop_rounds(locked)
                Tournament.objects.filter(pk=locked.pk).delete()
            return
        locked.cancelled = True
        locked.save(update_fields=["cancelled"])
        _end_early(locked, timezone.now())
    end_overdue_games(tournament)


def _end_early(tournament: Tournament, end: datetime) -> None:
    """A time that has passed means now, so that no result which was in time is lost."""
    _move_end(tournament, min(tournament.ends_at, max(end, timezone.now())))
    bring_forward(active_games(tournament), tournament.ends_at)
    nudge(TO_FINALISE)


def _move_end(tournament: Tournament, end: datetime) -> None:
    tournament.ends_at = end
    tournament.save(update_fields=["ends_at"])
    Contest.objects.filter(round__tournament=tournament).update(due_at=end)


@contextmanager
def _before_the_start(tournament: Tournament) -> Iterator[Tournament]:
    """The change must also end in time, or a deal that was seen could go back to the reserve."""
    with changing(tournament) as locked:
        start = locked.starts_at
        _require_before(start)
        yield locked
        _require_before(start)


def _require_before(start: datetime) -> None:
    if timezone.now() >= start:
        raise Closed(STARTED)


def chosen_club(id: str | None, player: Player) -> Club | None:
    try:
        return organised_club(id, player) if id else None
    except NotFound:
        raise Invalid.of_field("club", _("You are in no club with that id.")) from None


def _add_rounds(tournament: Tournament, rounds: list[Checked], player: Player) -> None:
    """Series have an allowance of their own, so that setting up other events never stops one."""
    lately = Q(tournament__created_at__gt=timezone.now() - timedelta(days=1))
    asked = Round.objects.filter(lately, tournament__organiser=tournament.organiser_id)
    asked = asked.filter(tournament__series__isnull=tournament.series_id is None)
    if asked.count() + len(rounds) > MOST_ROUNDS_A_DAY:
        words = ngettext(
            "An organiser may set up %(count)s round in a day",
            "An organiser may set up %(count)s rounds in a day",
            MOST_ROUNDS_A_DAY,
        )
        raise Invalid(words % {"count": MOST_ROUNDS_A_DAY})
    for number, terms in enumerate(rounds, 1):
        round = Round(tournament=tournament, number=number, variant=terms["variant"].id)
        round.path, round.due_at = f"{tournament.path}/rounds/{number}", tournament.ends_at
        if terms.get("seed") or terms.get("layout"):
            round.deal, round.chosen_by = _chosen_deal(terms), player
            round.verdict = Round.Verdict.PENDING
        round.save()
    for backlog in TO_DEAL, TO_SOLVE:
        nudge(backlog)
    mine.nudge()


def _chosen_deal(terms: Checked) -> Deal:
    """With a salt, or the commitment to a seed such as "1" would give the cards away."""
    return Deal.objects.create(
        use=Deal.Use.CHOSEN,
        variant=terms["variant"].id,
        seed=terms.get("seed") or "",
        layout=stored(terms["layout"]) if terms.get("layout") else None,
        salt=secrets.token_hex(16),
    )


def _drop_rounds(tournament: Tournament) -> None:
    """Nobody has seen their cards, so the solver's deals go back to the reserve."""
    deals = Deal.objects.filter(pk__in=[round.deal_id for round in tournament.rounds.all()])
    tournament.rounds.all().delete()
    deals.filter(use=Deal.Use.CHOSEN).delete()
    deals.update(use=Deal.Use.RESERVE)
