"""What a site could also hold from version 0.2.0 on: tournaments, duels, apps and bans."""

from datetime import datetime, timedelta

from tests.support.apps import VERIFIER, allow
from tests.support.waiting import eventually

from .past import Past

BAN = """
from solitaire.accounts.players import find_player, set_banned
set_banned(find_player("rude"), True)
"""


class SecondPast(Past):
    def _first_day(self):
        super()._first_day()
        self._tied_tournament()
        self._rated_duel()
        self._allow_an_app()
        self.server.player("rude")
        self.server.shell(BAN)

    def _tied_tournament(self):
        """Ada and Ben share its first place, though Ada is slower."""
        start = self._now()
        terms = {"name": "Cup", "rounds": [{"variant": "usk"}], "starts_at": start.isoformat()}
        terms["ends_at"] = (start + timedelta(hours=1)).isoformat()
        self.cup = cup = f"/tournaments/{self.ada.post('/tournaments', terms)['id']}"
        eventually(lambda: self.ada.get(cup)["rounds"][0]["commitment"])
        for minutes, player in (9, self.ada), (4, self.ben):
            player.post(f"{cup}/join")
            game = player.post(f"{cup}/rounds/1/attempt")
            self.clock.move_to(self._now() + timedelta(minutes=minutes))
            player.move(game, *self.usk)

    def _rated_duel(self):
        players = self.ada, self.ben
        self.duel, other = (
            f"/duels/{player.post('/duels', {'variant': 'usk'})['id']}" for player in players
        )
        eventually(lambda: self.ada.get(self.duel)["game"] and self.ben.get(other)["game"])
        self.clock.move_to(self._now() + timedelta(minutes=2))
        self.ada.move({"id": self.ada.get(self.duel)["game"]}, *self.usk)
        self.ben.move({"id": self.ben.get(other)["game"]}, "resign")
        eventually(lambda: self.ada.get("/players/ada")["ratings"])

    def _allow_an_app(self):
        app = self.ada.post("/apps", {"name": "Pocket", "redirect_uris": ["https://example.org/"]})
        browser = self.server.visitor()
        code = allow(browser, app, headers=self.callers["guest"])["code"]
        form = {"grant_type": "authorization_code", "client_id": app["id"], "code": code}
        form |= {"redirect_uri": app["redirect_uris"][0], "code_verifier": VERIFIER}
        token = browser.client.post("/oauth/token", data=form).json()["access_token"]
        self.callers["app"] = {"Authorization": f"Bearer {token}"}

    def _now(self):
        return datetime.fromisoformat(self.hal.new_game(seed="4")["started_at"])

    def _wait_for_jobs(self):
        super()._wait_for_jobs()
        eventually(lambda: self.ada.get(self.cup)["status"] == "final")

    def _questions(self):
        yield "app", "/me"  # first, since it changes what `/tokens` says
        yield from super()._questions()
        for path in "/apps", self.duel, self.cup, f"{self.cup}/standings":
            yield "ada", path
