"""Sharing the pack out again, so that a game keeps its shape when its piles or cards change."""

from .rules import Rules

LEAST_STOCK = 3
NEW_STOCK = 12  # cards that the piles give up when they would leave none for the stock
LARGEST_NEW_GRID = 40  # cards


def cards_left(rules: Rules) -> int:
    """After the deal. It is negative if the deal needs more cards than there are."""
    decks, home = rules["decks"], rules["starts_home"]
    at_home = {"first_card": 1, "first_rank": 4 * decks - 1}.get(str(home), len(home))
    dealt = sum(rules["tableau"]) + sum(rules["reserve"]) + rules["cells_dealt"]
    return int(52 * decks - at_home - dealt)


def with_piles(rules: Rules, count: int) -> Rules:
    """New piles go on as the last ones went: Klondike's grow by one, and FreeCell's stay level."""
    sizes = rules["tableau"][:count] or [1]
    last = rules["tableau"][-3:]
    step = last[2] - last[1] if len(last) == 3 and last[2] - last[1] == last[1] - last[0] else 0
    while len(sizes) < count:
        sizes.append(max(sizes[-1] + step, min(sizes[-1], 1)))
    return with_sizes(rules, sizes)


def with_sizes(rules: Rules, sizes: list[int]) -> Rules:
    """A pile that hid cards shows as many as before. A new pile is like the last."""
    before = list(zip(rules["tableau"], rules["face_down"], strict=False))
    if not any(rules["face_down"]) or not before or sizes == rules["tableau"]:
        return rules | {"tableau": sizes}
    before += before[-1:] * len(sizes)
    hidden = [
        max(size - max(was - down, 1), 0) if down or was == 1 else 0
        for size, (was, down) in zip(sizes, before, strict=False)
    ]
    return rules | {"tableau": sizes, "face_down": hidden if any(hidden) else []}


def as_a_grid(rules: Rules) -> Rules:
    """The places that there are, if they fill whole rows. If not, as near a square as fits."""
    across, sizes = rules["columns"], rules["tableau"]
    if set(sizes) != {1} or len(sizes) % across:
        sizes = [1] * across * min(across, LARGEST_NEW_GRID // across)
    return {"tableau": sizes, "face_down": []}


def fitted_to_the_pack(rules: Rules) -> Rules:
    """Without a stock, the piles take every card. With one, they leave it some."""
    left, sizes = cards_left(rules), rules["tableau"]
    if rules["covers"] or rules["columns"] or not sizes:
        return rules
    if rules["stock"] == "none":
        spare = left
    else:
        spare = 0 if left > 0 else left - (NEW_STOCK if left == 0 else LEAST_STOCK)
    total = sum(sizes) + spare
    return with_sizes(rules, _scaled(sizes, total)) if spare and total > 0 else rules


def _scaled(sizes: list[int], total: int) -> list[int]:
    """In proportion, by largest remainders. Piles that were nearly level stay so."""
    weights = sizes if max(sizes) - min(sizes) > 1 else [1] * len(sizes)
    shares = [divmod(weight * total, sum(weights)) for weight in weights]
    scaled = [whole for whole, _ in shares]
    neediest = sorted(range(len(sizes)), key=lambda at: (scaled[at] > 0, -shares[at][1]))
    for at in neediest[: total - sum(scaled)]:
        scaled[at] += 1
    return scaled
