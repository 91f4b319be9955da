"""In a competition, a refusal tells nothing of a card that the player has not been shown."""

import random
from dataclasses import replace
from itertools import chain

import pytest
from django.db import transaction

from games.models import Game
from games.play.new_games import start_game
from solitaire.accounts.models import Player
from solitaire.engine import UNDO, VARIANTS, Move, Play, deal, from_layout, legal_moves
from solitaire.engine.cards import count_face_down, face_down
from tests.support.throttles import set_limit

PEEK = ["deal", "w-f", "t1-t2x13"]
HIDING = [
    id for id, variant in VARIANTS.items() if variant.definition.face_down or "s" in variant.piles
]


def sealed_game(visitor, opening, **options):
    owner = Player.objects.get(username=visitor.name)
    return {"id": start_game(owner, opening, sealed=True, contest="races/x", **options).id}


@pytest.fixture
def klondike(guest):
    return sealed_game(guest, deal(VARIANTS["klondike"], "4"))


def test_what_a_refused_list_turned_up_is_kept_and_counted(guest, klondike):
    refusal = guest.move(klondike, *PEEK, seq=0, status=422)
    game = guest.get(f"/games/{klondike['id']}")
    assert refusal["seq"] == refusal["index"] == game["seq"] == game["moves"] > 0
    assert guest.move(klondike, *PEEK, seq=0, status=409)["seq"] == game["seq"]


def test_undoing_within_the_list_does_not_hide_the_peek(guest, klondike):
    assert guest.move(klondike, "deal", "undo", "undo", status=422)["seq"] == 2


def test_a_list_that_turns_up_nothing_new_is_all_or_nothing(guest, klondike):
    guest.move(klondike, "deal", "undo")
    assert "seq" not in guest.move(klondike, "deal", "t1-t2x13", status=422)
    assert guest.get(f"/games/{klondike['id']}")["seq"] == 2


def test_a_casual_list_is_all_or_nothing(guest):
    game = guest.new_game("klondike")
    assert "seq" not in guest.move(game, *PEEK, status=422)
    assert guest.get(f"/games/{game['id']}") == game


def test_with_undo_off_a_refusal_does_not_tell_whether_the_stock_holds_a_move(guest):
    piles = {"t1": ["5C", "AS"], "t2": ["5S"], "t3": ["7C"], "t4": ["7S"], "t5": ["9C"]}
    piles |= {"t6": ["9S"], "t7": ["JC"]}
    placed = {"KH", "KD", "AH", *chain(*piles.values())}
    piles["t7"][:0] = [f"<{card}>" for card in VARIANTS["klondike"].pack if card not in placed]
    codes = set()
    for stock in (["KH", "KD", "AH"], ["AH", "KD", "KH"]):
        opening = from_layout(VARIANTS["klondike-3"], piles | {"s": stock})
        game = sealed_game(guest, opening, undo=False)
        refusal = guest.request("POST", f"/games/{game['id']}/moves", {"moves": ["t1-f", "t1-f"]})
        assert refusal.json()["seq"] == 1
        codes.add(refusal.json()["code"])
    assert codes == {"game_over", "illegal_move"}


def test_a_spent_allowance_refuses_a_list_whatever_it_would_turn_up(guest, settings, monkeypatch):
    games = [sealed_game(guest, deal(VARIANTS["klondike"], str(seed))) for seed in range(30)]
    monkeypatch.setattr("games.log.moves.EVERY", 2)
    set_limit(monkeypatch, "moves stored", 0)
    settings.THROTTLE = True
    assert {guest.move(game, "deal", "w-f", status=429)["code"] for game in games} == {"throttled"}


@pytest.mark.long
def test_on_a_socket_the_kept_moves_are_pushed(server):
    player = server.guest()
    game = player.new_game("klondike", seed="4")
    server.shell(
        f"from games.models import Game; Game.objects.filter(pk={game['id']!r}).update(sealed=True)"
    )
    with player.socket(f"/games/{game['id']}") as socket:
        socket.receive()
        refusal = socket.ask({"moves": PEEK})
        assert refusal["code"] == "illegal_move"
        assert socket.receive()["game"]["seq"] == refusal["seq"] > 0


def played_at_random(play, chance, length):
    """The moves, and every position on the way."""
    moves, plays = [], [play]
    while len(moves) < length and not play.ending:
        options = legal_moves(play.position) + [UNDO] * play.can_undo
        moves.append(chance.choice(options))
        plays.append(play := play.after(moves[-1]))
    return moves, plays


def twin_of(plays, chance):
    """An opening that differs only in the cards that none of these positions showed."""
    opening = plays[0].position
    by_pile = zip(*(play.position.piles for play in plays), strict=True)
    never_shown = [min(map(count_face_down, piles)) for piles in by_pile]
    cards = [card for pile, n in zip(opening.piles, never_shown, strict=True) for card in pile[:n]]
    chance.shuffle(cards)
    piles = tuple(
        (*(face_down(cards.pop()) for _ in range(n)), *pile[n:])
        for pile, n in zip(opening.piles, never_shown, strict=True)
    )
    return replace(opening, piles=piles)


def probe(play, chance):
    """Moves that are legal in the true deal, and then one that may fit its cards or not."""
    moves, _ = played_at_random(play, chance, chance.randrange(5))
    piles = list(play.position.variant.piles)
    source = moves[-1].source if moves and moves[-1].target else chance.choice(["w", *piles])
    guess = Move(source, chance.choice(["f", *play.position.variant.tableau_piles]))
    return [str(move) for move in (*moves, guess, Move("t1", "t1"))]


def answer_and_growth(visitor, game, moves):
    with transaction.atomic():
        before = Game.objects.get(pk=game["id"]).events.count()
        answer = visitor.request("POST", f"/games/{game['id']}/moves", {"moves": moves})
        grown = Game.objects.get(pk=game["id"]).events.count() - before
        transaction.set_rollback(True)
    return (answer.status_code, answer.json()), grown


@pytest.mark.long
@pytest.mark.parametrize("undo", [True, False])
@pytest.mark.parametrize("variant", HIDING)
def test_deals_that_look_alike_answer_alike_unless_the_log_grows(guest, variant, undo):
    chance = random.Random(f"{variant} {undo}")
    opening = deal(VARIANTS[variant], str(chance.random()))
    history, plays = played_at_random(Play.start(opening, undo=undo), chance, chance.randrange(25))
    games = [sealed_game(guest, each, undo=undo) for each in (opening, twin_of(plays, chance))]
    for game in games if history else ():
        guest.move(game, *map(str, history))
    unchanged = 0
    for _ in range(20):
        moves = probe(plays[-1], chance)
        (one, grown), (other, also_grown) = (answer_and_growth(guest, g, moves) for g in games)
        if not (grown and also_grown):
            assert (one, grown) == (other, also_grown), moves
            unchanged += 1
    assert unchanged
