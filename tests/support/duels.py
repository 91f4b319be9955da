from .contests import sweep
from .deals import known_deal


def seek(player, status=201):
    return f"/duels/{player.post('/duels', {'variant': 'usk'}, status)['id']}"


def challenge(player, opponent=None, status=201):
    """With no opponent, it is by link."""
    terms = {"opponent": opponent.name} if opponent else {"link": True}
    return f"/duels/{player.post('/duels', {'variant': 'usk', **terms}, status)['id']}"


def finish(player, duel, moves=None):
    """Win, or resign after so many moves of the winning line."""
    line = known_deal("usk").line
    made = line if moves is None else [*line[:moves], "resign"]
    return player.move({"id": player.get(duel)["game"]}, *made)


def live_duel(winner, loser, clock):
    """Played to its end, at a person's pace. Returns the winner's path to it."""
    duel, other = seek(winner), seek(loser)
    for seconds in 8, 3:
        clock.shift(seconds)
        winner.get(duel)
    clock.shift(120)
    finish(winner, duel), finish(loser, other, 0)
    sweep()
    return duel
