"""Cards as numbers: a card is its place in `DECK`, and a set of cards is a bit mask."""

from solitaire.engine.cards import DECK, face_down

DOWN = 64  # added to a card that is face down

PACK = (1 << 52) - 1
SUIT = (1 << 13) - 1
ACES = sum(1 << ace for ace in range(0, 52, 13))
KINGS = ACES << 12

CODES = {card: code for code, card in enumerate(DECK)}
CODES |= {face_down(card): code + DOWN for card, code in CODES.items()}
