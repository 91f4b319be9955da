"""A game's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.models import Game
from games.play.access import owns, visible_game
from games.play.documents import credited_name
from leaderboard.contests.kinds import find_contest
from leaderboard.fairplay.visits import note_visit
from leaderboard.models import Contest, Round
from leaderboard.tournaments.access import find_tournament
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.web.lessons.views import is_first_game
from solitaire.web.replays.views import replay
from solitaire.web.sharing import link_previews
from solitaire.web.shell.pages import page

from .context import game_context, shape_of


@page
def game(request: HttpRequest, id: str) -> HttpResponse:
    """Play it if it is yours, watch it if it is not, and replay it once it is over."""
    player = viewer(request)
    game = visible_game(id, player)
    mine, contest = owns(player, game), _contest_of(game, player)
    if contest and game.sealed and player:
        note_visit(request, contest, player)
    context = game_context(game)
    data = {"game": context["game"], "shape": shape_of(context["variant"])}
    unfurl = link_previews.of_game(request, game)
    context |= {"page": data, "mine": mine, "contest": contest, "unfurl": unfurl}
    if context["game"]["status"] != "active":
        return replay(request, game, context)
    rival = credited_name(game.rival) if game.rival else None
    data |= {"mine": mine, "now": timezone.now(), "rival": rival}
    context["first_game"] = mine and is_first_game(game)
    # Nobody walks out of a competition by way of New deal or Restart.
    context["may_leave"] = game.kind == Game.Kind.PRACTICE or not game.sealed
    context["pausable"] = not game.is_competing
    return render(request, "board/game.html", context)


def _contest_of(game: Game, player: Player | None) -> Contest | None:
    """None also for a tournament that the viewer cannot open, so that no link leads to it."""
    contest = find_contest(game.contest)
    if isinstance(contest, Round) and not game.sealed:
        try:
            find_tournament(contest.tournament_id, player)
        except NotFound:
            return None
    return contest
