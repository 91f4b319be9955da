from datetime import timedelta

from django.utils import timezone

from .deals import known_deal


def terms(rounds=("usk", "usk"), *, starts_in=0, lasts=3600, **more):
    start = timezone.now() + timedelta(seconds=starts_in)
    return {
        "name": "Friday Cup",
        "starts_at": start.isoformat(),
        "ends_at": (start + timedelta(seconds=lasts)).isoformat(),
        "rounds": [{"variant": each} if isinstance(each, str) else each for each in rounds],
        **more,
    }


def organise(organiser, *entrants, **options):
    """Its path. The entrants have joined."""
    path = "/tournaments/" + organiser.post("/tournaments", terms(**options), 201)["id"]
    for entrant in entrants:
        entrant.post(f"{path}/join")
    return path


def play(player, path, number=1, *, detours=0, resign_after=None):
    """Win a round of Usk in par, plus two moves for each detour."""
    line, game = known_deal("usk").line, player.post(f"{path}/rounds/{number}/attempt")
    if resign_after is not None:
        return player.move(game, *line[:resign_after], "resign")
    return player.move(game, *[line[0], "undo"] * detours, *line)


def standings(viewer, path, query=""):
    return [(row["rank"], row["player"]) for row in viewer.every(f"{path}/standings?{query}")]
