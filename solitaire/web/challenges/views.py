"""A challenge's page, and the words for how a challenge came out."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.log import store
from games.models import Game
from games.play.access import games_for, require_over, visible_game
from games.play.challenges import decide, playing_time, starts_midway, tries, was_played_by
from games.play.documents import credited_name, game_document
from games.variants.lookup import variant_of
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.accounts.names import shown_name
from solitaire.web.shell.pages import page

ANSWERS = 8


@page
def challenge(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    require_over(game := visible_game(id, player))
    fold, opening = store.load(game), store.opening(game).play.opening
    own = list(tries(player, game)) if player else []
    context = {
        "game": game_document(game, fold) | {"player": credited_name(game)},
        "variant": variant_of(game.variant),
        "duration": playing_time(fold).total_seconds(),
        "midway": starts_midway(game, opening),
        "head_start": opening.cleared,
        # The cards stay face down, so that nobody can plan before accepting.
        "backs": {pile: [None] * len(cards) for pile, cards in opening.visible().items()},
        "for_a_club": bool(game.club),
        "mine": was_played_by(player, game),
        "unfinished": next((each for each in own if each.status == Game.Status.ACTIVE), None),
        "answers": {each: verdict(each, game, player) for each in answers(game, player)},
    }
    if own and own[0].status != Game.Status.ACTIVE:
        context |= {"first_try": own[0], "verdict": verdict(own[0], game, player)}
    return render(request, "challenges/challenge.html", context)


def answers(game: Game, reader: Player | None) -> list[Game]:
    """The latest finished games against this one. Practice pushes no first try off the list."""
    taken = games_for(reader).filter(rival=game).exclude(status=Game.Status.ACTIVE)
    ranked = taken.alias(practice=Q(kind=Game.Kind.PRACTICE)).order_by("practice", "-created_at")
    return list(ranked[:ANSWERS])


def verdict(game: Game, rival: Game, reader: Player | None) -> str:
    """Who won a finished challenge, and by what."""
    if game.kind != Game.Kind.CHALLENGE:
        return _("This was practice, so it does not decide the challenge.")
    if not (decision := decide(game, rival)):
        return _("The challenge is a draw.")
    winner = decision.winner
    loser = rival if winner == game else game
    clauses = {
        "who": _who_beat_whom(winner, loser, reader),
        "how": _margin(winner, loser, decision.by),
    }
    if winner.assisted:
        return _("%(who)s, %(how)s, with hints.") % clauses
    # Translators: As in “Ada beat you, 54 moves to 60.”
    return _("%(who)s, %(how)s.") % clauses


def _who_beat_whom(winner: Game, loser: Game, reader: Player | None) -> str:
    def role(game: Game) -> str:
        return "reader" if was_played_by(reader, game) else "player" if game.owner else "solver"

    words = {
        ("reader", "reader"): _("You beat you"),
        ("reader", "player"): _("You beat %(loser)s"),
        ("reader", "solver"): _("You beat the solver"),
        ("player", "reader"): _("%(winner)s beat you"),
        ("player", "solver"): _("%(winner)s beat the solver"),
        ("solver", "reader"): _("The solver beat you"),
        ("solver", "player"): _("The solver beat %(loser)s"),
    }.get((role(winner), role(loser)), _("%(winner)s beat %(loser)s"))
    return words % {
        "winner": shown_name(credited_name(winner)),
        "loser": shown_name(credited_name(loser)),
    }


def _margin(winner: Game, loser: Game, by: str) -> str:
    if by == "hints":
        return _("by needing no hint")
    if by == "time":
        return ngettext(
            "by being quicker over the same %(count)s move",
            "by being quicker over the same %(count)s moves",
            winner.moves,
        ) % {"count": winner.moves}
    if by == "moves":
        words = ngettext(
            "%(count)s move to %(other)s", "%(count)s moves to %(other)s", winner.moves
        )
        return words % {"count": winner.moves, "other": loser.moves}
    if winner.cleared <= loser.cleared:
        return _("by winning the deal")
    return ngettext(
        "%(count)s card cleared to %(other)s",
        "%(count)s cards cleared to %(other)s",
        winner.cleared,
    ) % {"count": winner.cleared, "other": loser.cleared}
