"""A new player, and real things of theirs for a path to name. Each is made when first needed."""

from functools import cached_property

from tests.support.apps import allow
from tests.support.blunders import FATAL, FORK
from tests.support.deals import known_deal
from tests.support.games import ALMOST_WON, WIN, almost_won
from tests.support.tournaments import WEEKLY, organise, terms
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually

from .described import schema

PAST = "2020-02-20"
FINAL_DAILY = f"""
from datetime import date
from games.models import Deal
from leaderboard.dailies.days import _schedule
from leaderboard.contests.jobs import finalise_contests
from leaderboard.dailies.midnights import midnight_after
from leaderboard.models import Daily
from tests.support.deals import stock
stock("usk")
deal = Deal.objects.filter(use="reserve").first()
deal.use = "contest"
deal.save()
day = date.fromisoformat("{PAST}")
_schedule(day, "usk", midnight_after(day) + Daily.GRACE)
Daily.objects.filter(day="{PAST}").update(deal=deal)
finalise_contests()
"""


def example(name):
    return schema()["components"]["schemas"][name]["examples"][0]


def ids(*ids):
    return [{"id": id} for id in ids]


class World:
    def __init__(self, server):
        self.server = server
        self.me = server.guest()

    def register(self, visitor):
        if visitor.get("/me")["guest"]:
            visitor.patch("/me", {"username": visitor.name, "password": PASSWORD})
        return visitor

    def names(self, operation, path):
        """Values for the path's parameters. With the first, the operation should succeed."""
        by_operation = {
            "play_round": lambda: [self.running_cup | {"number": 1}],
            "ask_for_rematch": lambda: ids(self.final_duel),
            "get_challenge": lambda: ids(self.challenge),
            "accept_challenge": lambda: ids(self.challenge),
            "decline_challenge": lambda: ids(self.challenge),
            "star_variant": lambda: [{"variant": "usk"}],
            "unstar_variant": lambda: [{"variant": "usk"}],
            "make_moves": lambda: ids(self.me.new_game(seed="4")["id"], *self.games),
            "pause_game": lambda: ids(self.hinted, *self.games),
            "resume_game": lambda: ids(self.hinted, *self.games),
            "ask_for_hint": lambda: ids(self.hinted, *self.games),
            "list_hints": lambda: ids(self.hinted, *self.games),
            "get_animation": lambda: ids(self.animated, *self.games),
            "get_analysis": lambda: ids(self.analysed, *self.games),
            "ask_for_retry": lambda: ids(self.retried, *self.games),
            "get_retry": lambda: ids(self.retried, *self.games),
            "export_daily_games": lambda: self.dailies[::-1],
            "export_daily_record": lambda: self.dailies[::-1],
            "export_tournament_record": lambda: ids(self.final_cup, self.cup["id"]),
            "join_rematch": lambda: ids(self.final_race, self.lobby),
            "remove_racer": lambda: [{"id": self.new_lobby(), "name": self.friend.name}],
        }
        by_path = {
            "games": lambda: ids(*self.games),
            "dailies": lambda: [*self.dailies, {"day": self.today, "variant": "lasker"}],
            "races": lambda: ids(self.lobby),
            "clubs": lambda: [{"id": self.club["id"], "name": self.friend.name}],
            "invitations": lambda: [{"invite": self.club["invite"]}],
            "seasons": lambda: ids(self.season, PAST[:7]),
            "solutions": lambda: ids(self.solution),
            "tournaments": lambda: [self.cup | {"number": 1, "name": self.friend.name}],
            "series": lambda: [{"id": self.series, "name": self.friend.name}],
            "duels": lambda: ids(self.search),
            "site": lambda: [{"code": self.me.post("/site/invitations", {"label": "x"})["code"]}],
            "me": lambda: [{"name": self.register(self.friend).name}],
            "ratings": lambda: [{"variant": "usk"}],
            "webhooks": lambda: ids(self.me.post("/webhooks", self.webhook_terms)["id"]),
            "push": lambda: ids(self.me.post("/push/subscriptions", self.push_terms)["id"]),
            "cases": lambda: ids(self.case),
            "puzzles": lambda: ids(self.puzzle["id"]),
            "apps": lambda: ids(self.allowed_app),
            "tokens": lambda: ids(self.spare_token),
            "variants": lambda: ids("usk", "spider"),
            "players": lambda: [{"name": self.veteran.name}],
        }
        return (by_operation.get(operation) or by_path[path.split("/")[1]])()

    def bodies(self, operation, mail):
        """One with which the operation succeeds, where the example would not."""
        by_operation = {
            "create_webhook": lambda: self.webhook_terms,
            "subscribe_to_push": lambda: self.push_terms,
            "register_app": lambda: self.register(self.me) and example("NewAppRequest"),
            "invent_variant": lambda: self.register(self.me) and example("NewVariantRequest"),
            "make_moves": lambda: example("Moves"),
            "report_result": lambda: self.report,
            "create_tournament": lambda: self.register(self.me) and terms(),
            "rule_on_entrant": lambda: (
                example("EntrantRulingRequest") | {"player": self.friend.name}
            ),
            "add_tournament_organiser": lambda: {"player": self.friend.name},
            "create_series": lambda: self.register(self.me) and terms(**WEEKLY),
            "add_series_organiser": lambda: {"player": self.friend.name},
            "answer_puzzle": lambda: {"move": self.puzzle["legal"][0]},
            "ask_for_review": lambda: {"contest": self.lost_contest},
        }
        if operation in by_operation:
            return [by_operation[operation]()]
        return self.secret_bodies(operation, mail)

    @property
    def webhook_terms(self):
        self.register(self.me)
        return example("NewWebhookRequest") | {"url": self.server.receiver.url}

    @property
    def push_terms(self):
        endpoint = f"{self.server.receiver.url}/{self.me.name}"
        return example("NewPushSubscriptionRequest") | {"endpoint": endpoint}

    @property
    def report(self):
        return {"contest": self.contest, "player": self.suspect.name}

    def secret_bodies(self, operation, mail):
        """A body with which the operation succeeds, if it takes a secret that no example has."""
        proof, address = {"current_password": PASSWORD}, f"{self.me.name}@example.org"
        if operation == "recover":
            code = self.register(self.me).post("/me/recovery", proof)["recovery_code"]
            return [{"username": self.me.name, "code": code, "password": PASSWORD}]
        if operation not in ("confirm_email", "reset_password"):
            return []
        self.register(self.me).post("/me/email", {"email": address} | proof)
        confirmation = {"token": mail.next_token(address)}
        if operation == "confirm_email":
            return [confirmation]
        self.me.post("/me/email/confirmation", confirmation)
        self.me.post("/recovery/link", {"email": address})
        return [{"token": mail.next_token(address), "password": PASSWORD}]

    @property
    def contest(self):
        return f"dailies/{self.today}/usk"

    @cached_property
    def suspect(self):
        """Another player with a verified result, whom the player may report."""
        self.register(self.me)
        return self.resigned(self.friend)

    @cached_property
    def case(self):
        self.me.post("/reports", self.report)
        cases = self.moderator(self.me).every("/cases")
        return next(case["id"] for case in cases if case["player"] == self.suspect.name)

    @cached_property
    def lost_contest(self):
        """One in which the player was disqualified."""
        mine = f"Attempt.objects.filter(player__username={self.resigned(self.me).name!r})"
        self.server.shell(f"from leaderboard.models import *; {mine}.update(disqualified=True)")
        return self.contest

    def resigned(self, visitor):
        daily = f"/dailies/{self.today}/usk"
        visitor.move(self.register(visitor).post(f"{daily}/attempt"), "resign")
        eventually(lambda: visitor.get(daily)["attempt"]["state"] == "verified")
        return visitor

    def moderator(self, visitor):
        self.server.shell(
            "from solitaire.accounts.models import Player; "
            f"Player.objects.filter(username={visitor.name!r}).update(is_staff=1, is_superuser=1)"
        )
        return visitor

    @cached_property
    def veteran(self):
        """The player, with something in each of their lists."""
        assert all([self.games, self.solution, self.club])
        return self.me

    @cached_property
    def spare_token(self):
        self.me.post("/tokens", {"label": "spare"})
        return self.me.get("/tokens")["results"][0]["id"]

    @cached_property
    def allowed_app(self):
        app = self.register(self.me).post("/apps", example("NewAppRequest"))
        browser = self.server.visitor()
        cookies = browser.client.cookies
        browser.client.get("/signin")
        credentials = {"username": self.me.name, "password": PASSWORD}
        browser.request("POST", "/session", credentials, {"X-CSRFToken": cookies["csrftoken"]})
        allow(browser, app, headers={"X-CSRFToken": cookies["csrftoken"]})
        return app["id"]

    @cached_property
    def friend(self):
        return self.server.guest()

    @cached_property
    def games(self):
        """Won, under way with cards face down, another's, and another's sealed."""
        won = self.me.move(almost_won(self.me), *WIN)
        sealed = self.friend.post(f"/dailies/{self.today}/usk/attempt")
        others = (self.me.new_game("klondike"), almost_won(self.friend), sealed)
        return [game["id"] for game in (won, *others)]

    @cached_property
    def analysed(self):
        return self.me.post(f"/games/{self.games[0]}/analysis")["game"]

    @cached_property
    def retried(self):
        game = self.me.move(self.me.new_game("lasker", layout=FORK), FATAL, "resign")
        return self.me.post(f"/games/{game['id']}/retry")["game"]

    @cached_property
    def puzzle(self):
        return self.me.get("/puzzles/next")

    @cached_property
    def animated(self):
        return self.me.post(f"/games/{self.games[0]}/animation")["game"]

    @cached_property
    def hinted(self):
        return self.me.post(f"/games/{almost_won(self.me)['id']}/hints")["game"]

    @cached_property
    def today(self):
        return self.me.get("/dailies/today/usk")["day"]

    @cached_property
    def dailies(self):
        """Today's, which the player has won, and one that is final."""
        self.register(self.me)
        self.me.move(self.me.post(f"/dailies/{self.today}/usk/attempt"), *known_deal("usk").line)
        return [{"day": day, "variant": "usk"} for day in (self.today, PAST)]

    @cached_property
    def solution(self):
        day = self.dailies[0]["day"]
        return self.me.post(f"/dailies/{day}/usk/solutions", example("Line"))["id"]

    @cached_property
    def lobby(self):
        return self.new_lobby()

    def new_lobby(self):
        race = self.me.post("/races", {"variant": "usk"})["id"]
        self.friend.post(f"/races/{race}/join")
        return race

    @cached_property
    def final_cup(self):
        path = f"/tournaments/{self.running_cup['id']}"
        self.me.move(self.me.post(f"{path}/rounds/1/attempt"), "resign")
        self.me.patch(path, {"ends_at": "2020-01-01T00:00:00Z"})
        eventually(lambda: self.me.get(path)["status"] == "final")
        return self.running_cup["id"]

    @cached_property
    def final_race(self):
        path = f"/races/{self.new_lobby()}"
        self.me.post(f"{path}/start")
        for racer in (self.me, self.friend):
            racer.move({"id": eventually(lambda racer=racer: racer.get(path)["game"])}, "resign")
        eventually(lambda: self.me.get(path)["status"] == "final")
        return path.removeprefix("/races/")

    @cached_property
    def club(self):
        club = self.register(self.me).post("/clubs", example("NewClubRequest"))
        self.register(self.friend).post(f"/invitations/{club['invite']}")
        return club

    @cached_property
    def cup(self):
        both = self.register(self.me), self.register(self.friend)
        return {"id": organise(self.me, *both, starts_in=3600).rpartition("/")[2]}

    @cached_property
    def series(self):
        self.register(self.friend)
        return self.register(self.me).post("/series", terms(starts_in=3600, **WEEKLY))["id"]

    @cached_property
    def running_cup(self):
        own = [{"variant": "usk", "layout": ALMOST_WON}]
        return {"id": organise(self.register(self.me), self.me, rounds=own).rpartition("/")[2]}

    @cached_property
    def search(self):
        """For a game that has no deal, so that it stays a search."""
        return self.me.post("/duels", {"variant": "lasker"})["id"]

    @cached_property
    def challenge(self):
        """The friend's, which waits for the player's answer."""
        self.server.stock("freecell")
        terms = {"variant": "freecell", "opponent": self.register(self.me).name}
        return self.register(self.friend).post("/duels", terms)["id"]

    @cached_property
    def final_duel(self):
        self.server.stock("freecell")
        both = self.me, self.friend
        paths = [f"/duels/{each.post('/duels', {'variant': 'freecell'})['id']}" for each in both]
        for side, path in zip(both, paths, strict=True):
            side.move({"id": eventually(lambda s=side, p=path: s.get(p)["game"])}, "resign")
        eventually(lambda: self.me.get(paths[0])["status"] == "final")
        return paths[0].removeprefix("/duels/")

    @cached_property
    def season(self):
        return self.me.post(f"/clubs/{self.club['id']}/seasons", example("SeasonTermsRequest"))[
            "id"
        ]
