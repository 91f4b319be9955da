"""Duels: asking for one, following it, and the best players of each game."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.variants.lookup import local_name, named_variant
from games.variants.models import is_invented
from leaderboard.contests.attempts import counted
from leaderboard.duels.open_challenges import challenge_document, challenges_for, visible_challenge
from leaderboard.duels.progress import DuelDocument, duel_documents, progress_of
from leaderboard.duels.searches import find_seat
from leaderboard.friends.relations import blocked_by
from leaderboard.models import Attempt, Bout, Seat
from leaderboard.ratings.documents import best_active, rated_player_document
from leaderboard.ratings.serializers import RatingsQuery
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS
from solitaire.solver.deals.shipped import proven_games
from solitaire.web.friends.serializers import PlayerQuery
from solitaire.web.moderation.views import review_of
from solitaire.web.rules.favourites import contest_game, recent_games
from solitaire.web.shell.pages import asked, page, paged

OWN, WAITING, TO_WATCH, RECENT, ROWS = 15, 10, 3, 50, 50


@page
def index(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    waiting = paged(request, challenges_for(player) if player else [], WAITING)
    context = {
        "challenges": [challenge_document(each) for each in waiting],
        "pages": waiting,
        "usual": contest_game(recent_games(player)),
        "duels": own_duels(player, OWN),
        "to_watch": worth_watching(),
    }
    return render(request, "duels/index.html", context)


@page
def new_challenge(request: HttpRequest) -> HttpResponse:
    """To the player whom `?name=` names, or else by a link."""
    player, name = viewer(request), asked(request, PlayerQuery).get("name")
    opponent = find_player(name) if name else None
    context = {"opponent": opponent, "usual": contest_game(recent_games(player))}
    return render(request, "duels/new_challenge.html", context)


@page
def duel(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    if challenge := visible_challenge(id, player):
        offer = {"challenge": challenge_document(challenge), "variant": VARIANTS[challenge.variant]}
        return render(request, "duels/challenge.html", offer)
    progress = progress_of(seat := find_seat(id, player))
    document, own = progress.document(player), progress.attempts.get(player.pk if player else 0)
    context = {
        "duel": document,
        "contest": progress.duel,
        "variant": VARIANTS[seat.variant],
        "mine": seat.player == player,
        "is_rematch": seat.rival and seat.player == player,
        "rival": seat.rival,
        "unfinished": own and not progress.tallies[own.player_id].finished,
        "review": review_of(own) if own else None,
        "has_blocked": player and blocked_by(player).filter(username=document["opponent"]).exists(),
        "being_rated": progress.bout and progress.bout.stale,
    }
    return render(request, "duels/duel.html", context)


@page
def find_ratings(request: HttpRequest) -> HttpResponse:
    """Where the picker's form leads, since it can name a game only in the query."""
    chosen = named_variant(request.GET.get("variant", settings.FIRST_GAME))
    query = {"bots": "true"} if asked(request, RatingsQuery)["bots"] else None
    return redirect(reverse("ratings", args=[chosen.id], query=query))


@page
def ratings(request: HttpRequest, variant: str) -> HttpResponse:
    chosen, bots = named_variant(variant), asked(request, RatingsQuery)["bots"]
    if is_invented(chosen.id):
        raise NotFound(_("An invented game has no duels or ratings"))
    if chosen.id not in proven_games():
        words = _("%(game)s is dealt at random, so it has no duels or ratings")
        raise NotFound(words % {"game": local_name(chosen.id)})
    pages = paged(request, best_active(chosen.id, bots=bots), ROWS)
    context = {
        "variant": chosen,
        "bots": bots,
        "pages": pages,
        "rows": enumerate(map(rated_player_document, pages), pages.start_index()),
    }
    return render(request, "duels/ratings.html", context)


def own_duels(player: Player | None, most: int) -> list[DuelDocument]:
    seats = (
        player.seats.select_related("duel").order_by("-created_at", "-pk")[:most] if player else []
    )
    return duel_documents(list(seats), player)


def worth_watching() -> list[DuelDocument]:
    """Of the latest rated duels in which someone cleared the table, the strongest players'."""
    won = counted(Attempt.objects.filter(contest=OuterRef("pk"), won=True))
    rated = Bout.objects.filter(Exists(won), after__isnull=False).order_by("-number")
    recent = rated.filter(ended_at__gt=timezone.now() - timedelta(days=7))[:RECENT]
    best = sorted(recent, key=lambda bout: -sum(bout.after or ()))[:TO_WATCH]
    seats = Seat.objects.filter(duel__in=[bout.pk for bout in best]).select_related("duel")
    return duel_documents(list({seat.duel: seat for seat in seats}.values()), None)
