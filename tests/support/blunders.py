"""Small games that one move loses."""

from solitaire.engine.cards import whole_suit

# Lasker. Moving the Jack wins. Putting the Ten on it buries the Nine's way out for good.
FORK = {f"f{n}": whole_suit(suit) for n, suit in enumerate("CDH", 1)} | {
    "f4": whole_suit("S")[:8],
    "t1": ["KS", "TS"],
    "t2": ["9S", "JS"],
    "t3": ["QS"],
}
GOOD, FATAL = "t2-t3", "t1-t2"


def _one_space(t1, t2, t3):
    """Klondike. Two Kings want the one empty pile, and only the Five of clubs frees the rest."""
    return {
        "f1": whole_suit("C")[:4],
        "f2": whole_suit("D"),
        "f3": whole_suit("H"),
        "f4": whole_suit("S")[:10],
        "t1": t1,
        "t2": t2,
        "t3": t3,
        "t4": ["8C"],
        "t5": ["JS", "9C"],
        "t6": ["QS", "TC"],
    }


# In both, moving the King of spades loses. Nothing shows which King hides the Five of clubs...
GUESS = _one_space(["<5C>", "KC"], ["<QC>", "KS"], ["JC", "7C", "6C"])
# ...but here it is in plain sight, and which way round the face-down cards lie is no matter.
OVERSIGHT = _one_space(["5C", "KC"], ["QC", "KS"], ["<JC>", "<7C>", "6C"])
RIGHT_KING, WRONG_KING = "t1-t7", "t2-t7"
