"""Two days of a site's life under a release, and what it answered when they were over."""

import json
from datetime import UTC, datetime, timedelta

from tests.support.games import BACK, THERE, WIN, almost_won
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually

EVENING = datetime(2030, 3, 15, 18, tzinfo=UTC)  # of the second day
FINAL_DAILY, OPEN_DAILY = "/dailies/2030-03-14/usk", "/dailies/2030-03-15/usk"
STOCK = """
import json
from tests.support.deals import known_deal, stock
stock("usk")
print(json.dumps([known_deal(variant) for variant in ("usk", "klondike")]))
"""


class Past:
    """Ada and Ben are registered, Hal is a bot, and the guest has nothing but a browser session."""

    def __init__(self, server, clock):
        self.server, self.clock = server, clock
        (_, self.usk), (self.seed, self.klondike) = json.loads(server.shell(STOCK))
        self.ada, self.ben = server.player("ada"), server.player("ben")
        self.hal = server.player("hal", bot=True)
        self.ada.post("/tokens", {"username": "ada", "password": PASSWORD, "label": "Phone"})
        self.callers = {player.name: player.headers for player in (self.ada, self.ben, self.hal)}
        self.callers |= {"guest": self._browser_session(), "stranger": {}}
        self._found_a_club()
        self._first_day()
        clock.move_to(EVENING)
        self._casual_games()
        self._second_day()
        self._wait_for_jobs()
        self.answers = dict(self._record())

    def _browser_session(self):
        browser = self.server.visitor()
        browser.client.get("/signin")

        def post(path, body):
            csrf = {"X-CSRFToken": browser.client.cookies["csrftoken"]}
            return browser.request("POST", path, body, csrf).raise_for_status().json()

        post("/session", {})
        self.guests_game = post("/games", {"variant": "klondike", "seed": self.seed})
        cookies = browser.client.cookies
        cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
        return {"Cookie": cookie, "X-CSRFToken": cookies["csrftoken"]}

    def _found_a_club(self):
        self.club = self.ada.post("/clubs", {"name": "Pâtience 🂡"})
        self.ben.post(f"/invitations/{self.club['invite']}")
        terms = {"name": "Spring", "first_day": "2030-03-01", "last_day": "2030-05-31"}
        self.season = self.ada.post(f"/clubs/{self.club['id']}/seasons", terms)

    def _first_day(self):
        ada, ben, hal, line = self.ada, self.ben, self.hal, self.usk
        ada.move(ada.post(f"{FINAL_DAILY}/attempt"), line[0], "undo", *line)
        ben.move(ben.post(f"{FINAL_DAILY}/attempt"), *line[:9], "resign")
        hal.move(hal.post(f"{FINAL_DAILY}/attempt"), *line[:3])  # and lets it expire
        ben.post(f"{FINAL_DAILY}/solutions", {"moves": line})
        ben.post(f"{FINAL_DAILY}/solutions", {"moves": line[:-1]})  # which is rejected
        self.final_race, games = self._start_race()
        ben.move(games["ben"], *line)
        ada.move(games["ada"], *line[:5], "resign")

    def _casual_games(self):
        ada, ben, line = self.ada, self.ben, self.klondike
        detours = [*line[:60], *["undo"] * 60] * 9
        ada.move(ada.new_game("klondike", seed=self.seed), *detours, *line)
        self.long_game = ada.move(ada.new_game("klondike", seed=self.seed), *detours, *line[:50])
        shuttling = [*[THERE, BACK] * 550, "undo", "undo"]
        self.deep_game = ben.move(almost_won(ben), *shuttling)
        self.hinted = ben.move(almost_won(ben), WIN[0])
        ben.post(f"/games/{self.hinted['id']}/hints")
        self.analysed = ben.move(almost_won(ben, undo=False), *WIN)
        ben.post(f"/games/{self.analysed['id']}/analysis")

    def _second_day(self):
        self.ada.move(self.ada.post(f"{OPEN_DAILY}/attempt"), self.usk[0], "undo", *self.usk)
        self.attempt = self.ben.move(self.ben.post(f"{OPEN_DAILY}/attempt"), *self.usk[:7])
        self.running_race, self.race_games = self._start_race()
        self.ada.move(self.race_games["ada"], *self.usk[:4])

    def _start_race(self):
        race = f"/races/{self.ada.post('/races', {'variant': 'usk', 'seconds': 3600})['id']}"
        self.ben.post(f"{race}/join")
        starts_at = datetime.fromisoformat(self.ada.post(f"{race}/start")["starts_at"])
        self.clock.move_to(starts_at + timedelta(seconds=1))
        racers = (self.ada, self.ben)
        return race, {racer.name: {"id": racer.get(race)["game"]} for racer in racers}

    def _wait_for_jobs(self):
        get = self.ben.get
        eventually(lambda: get(FINAL_DAILY)["status"] == get(self.final_race)["status"] == "final")
        for season in self.season["id"], "2030-03":
            eventually(lambda season=season: get(f"/seasons/{season}/standings")["total"] == 2)
        for board in "ranked", "shortest":
            eventually(lambda board=board: get(f"{OPEN_DAILY}/leaderboard?board={board}")["total"])
        for search in f"{self.hinted['id']}/hints", f"{self.analysed['id']}/analysis":
            eventually(lambda search=search: '"pending"' not in json.dumps(get(f"/games/{search}")))

    def _questions(self):
        """Who asks, and for what."""
        for name in "ada", "ben", "hal", "guest":
            for path in "/me", "/me/games", "/me/games.ndjson", "/me/solutions", "/tokens":
                yield name, path
            for game in ask(self.server.visitor(), self.callers[name], "/me/games")[1]["results"]:
                path = f"/games/{game['id']}"
                yield "stranger", path
                for part in "", f"?at={game['seq'] // 2}", "/export", "/hints":
                    yield name, path + part
                yield name, f"{path}/events?limit=200"
                yield name, f"{path}/frames?after={max(0, game['seq'] - 120)}"
        club = f"/clubs/{self.club['id']}"
        paths = [club, f"{club}/members", f"{club}/seasons", f"/invitations/{self.club['invite']}"]
        paths += ["/clubs", "/seasons", "/players/ada", "/players/ben", "/players/ada/games"]
        paths += [self.final_race, self.running_race, f"/games/{self.analysed['id']}/analysis"]
        for season in f"/seasons/{self.season['id']}", "/seasons/2030-03":
            paths += [season, f"{season}/standings", f"{season}/standings.csv"]
        for daily in FINAL_DAILY, OPEN_DAILY:
            paths += [daily, f"{daily}/distribution", f"{daily}/games.ndjson"]
            for board in "ranked", "bots", "shortest":
                paths += [f"{daily}/leaderboard?board={board}&limit=1"]
        yield from ((name, path) for name in ("ben", "stranger") for path in paths)

    def _record(self):
        """Later pages are kept under the release's own links, which must go on working."""
        visitor = self.server.visitor()
        for name, path in self._questions():
            while path:
                status, body = answer = ask(visitor, self.callers[name], path)
                assert status in (200, 401, 403) or name == "stranger", (name, path, body)
                if path == f"{FINAL_DAILY}/games.ndjson":  # where Ada's win was a solution too
                    body[:] = [g for g in body if (g["player"], g["kind"]) != ("ada", "solution")]
                yield (name, path), answer
                path = isinstance(body, dict) and body.get("next")


def ask(visitor, headers, path):
    """The status and the body, with links made the same whatever the server's port."""
    visitor.client.cookies.clear()  # or a renewed session would sign the next caller in
    response = visitor.request("GET", path, headers=headers)
    text = response.text.replace(f"{visitor.url}/api/v1", "").replace(visitor.url, "")
    if "ndjson" in response.headers["Content-Type"]:
        return response.status_code, [json.loads(line) for line in text.splitlines()]
    if "json" in response.headers["Content-Type"]:
        return response.status_code, json.loads(text)
    return response.status_code, text


def changes(old, new, where=""):
    """Each old value that is gone or different. New fields are welcome."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name in new:
                yield from changes(value, new[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
    elif isinstance(old, list | tuple) and type(new) is type(old) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, f"{where}[{index}]")
    elif type(old) is not type(new) or old != new:
        yield f"{where} was {old!r:.200}, and is {new!r:.200}"
