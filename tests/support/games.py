"""Small positions and lines for tests of the server."""

from solitaire.engine.cards import whole_suit

# Usk, two moves from a win: QS home, then KS. Or the King can shuttle between empty piles for ever.
ALMOST_WON = {
    "f1": whole_suit("C"),
    "f2": whole_suit("D"),
    "f3": whole_suit("H"),
    "f4": whole_suit("S")[:11],
    "t1": ["QS"],
    "t2": ["KS"],
}
WIN = ["t1-f", "t2-f"]
THERE, BACK = "t2-t3", "t3-t2"


def almost_won(visitor, **options):
    return visitor.new_game("usk", layout=ALMOST_WON, **options)


def long_game(visitor, moves):
    """An active game of so many moves, an even number."""
    game = almost_won(visitor)
    for made in range(0, moves, 2_000):
        game = visitor.move(game, *[THERE, BACK] * (min(2_000, moves - made) // 2))
    return game
