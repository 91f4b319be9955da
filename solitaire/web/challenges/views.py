"""A challenge's page, and the words for how a challenge came out."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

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
        return "This was practice, so it does not decide the challenge."
    if not (decision := decide(game, rival)):
        return "The challenge is a draw."
    winner = decision.winner
    loser = rival if winner == game else game
    how = {
        "cards": f"{winner.cleared} cards cleared to {loser.cleared}"
        if winner.cleared > loser.cleared
        else "by winning the deal",
        "hints": "by needing no hint",
        "moves": f"{winner.moves} moves to {loser.moves}",
        "time": f"by being quicker over the same {winner.moves} moves",
    }[decision.by]
    hints = ", with hints" if winner.assisted else ""
    first = "You" if was_played_by(reader, winner) else _name(winner, "The solver")
    second = "you" if was_played_by(reader, loser) else _name(loser, "the solver")
    return f"{first} beat {second}, {how}{hints}."


def _name(game: Game, solver: str) -> str:
    return shown_name(credited_name(game)) if game.owner else solver
