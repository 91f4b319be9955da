"""Races, as their players reach them through the API."""


def lobby(host, *others, **terms):
    terms = {"variant": "usk", "seconds": 300} | terms
    path = "/races/" + host.post("/races", terms, 201)["id"]
    for player in others:
        player.post(f"{path}/join", status=200)
    return path


def game_of(player, race):
    return {"id": player.get(race)["game"]}


def seated(viewer, race):
    return [racer["player"] for racer in viewer.get(race)["players"]]
