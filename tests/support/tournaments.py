from datetime import timedelta

from django.utils import timezone

from .deals import known_deal

WEEKLY = {"every": "week", "time_zone": "Europe/Berlin"}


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


def repeat(organiser, rounds=("usk",), *, starts_in=60, **options):
    """The path of a series, which is weekly unless the options say otherwise."""
    body = terms(rounds, starts_in=starts_in, **WEEKLY | options)
    return "/series/" + organiser.post("/series", body, 201)["id"]


def events(viewer, series):
    return [f"/tournaments/{id}" for id in viewer.get(series)["tournaments"]]


def play(player, path, number=1, *, detours=0, resign_after=None):
    """Win a round of Usk in par, plus two moves for each detour."""
    line, game = known_deal("usk").line, player.post(f"{path}/rounds/{number}/attempt")
    if resign_after is not None:
        return player.move(game, *line[:resign_after], "resign")
    return player.move(game, *[line[0], "undo"] * detours, *line)


def standings(viewer, path, query=""):
    return [(row["rank"], row["player"]) for row in viewer.every(f"{path}/standings?{query}")]
