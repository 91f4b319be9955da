"""The routes that a player or a bot needs most. `get` and `post` reach all the others."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, Literal, cast
from urllib.parse import urlencode

from .apps import Apps
from .clubs import Clubs
from .documents import (
    Case,
    Daily,
    Difficulty,
    Fit,
    Game,
    GameRecord,
    GameSummary,
    Leaderboard,
    Player,
    Report,
    Row,
    Solution,
    Statistics,
    Tournament,
)
from .duels import Duels
from .friends import Friends
from .pictures import Pictures
from .puzzles import Puzzles
from .races import Races
from .reminders import Reminders
from .series import SeriesOfTournaments
from .site import Sites
from .sockets import GameSocket, Socket
from .tournaments import Tournaments
from .variants import Variants
from .webhooks import Webhooks

Board = Literal["ranked", "bots", "shortest", "fair", "fastest"]
Scope = Literal["read", "play", "organise", "account"]


class Client(
    Apps,
    Duels,
    Clubs,
    Friends,
    Puzzles,
    Pictures,
    Races,
    Reminders,
    SeriesOfTournaments,
    Sites,
    Tournaments,
    Variants,
    Webhooks,
):
    """A move is a string, or anything whose `str` is one, such as the engine's `Move`."""

    recovery_code: str | None = None  # the last that this client was given

    def guest(self) -> Player:
        return self._become("/players", {})

    def register(
        self, username: str, password: str, *, bot: bool = False, invitation: str | None = None
    ) -> Player:
        """`invitation` is its link or its code, for a site that asks for one."""
        body = {"username": username, "password": password, "bot": bot}
        return self._become("/players", body | ({"invitation": invitation} if invitation else {}))

    def sign_in(self, username: str, password: str) -> Player:
        self.token = None  # an old token may be revoked, and would get this request refused
        return self._become("/tokens", {"username": username, "password": password})

    def rename(self, username: str, password: str) -> Player:
        """Change your name, which you can do once in 180 days."""
        body = {"username": username, "current_password": password}
        return cast(Player, self.request("PATCH", "/me", body, repeatable=True))

    def export_account(self) -> bytes:
        """A ZIP of all that the server stores about you."""
        return self._download("/me/export").content

    def new_token(self, *scopes: Scope, label: str = "") -> str:
        """Another token, with these scopes or else this one's. This client keeps its own."""
        body = {"label": label} | ({"scopes": scopes} if scopes else {})
        return cast(str, self.post("/tokens", body)["token"])

    def ticket(self, *scopes: Scope) -> str:
        """For a browser to open one socket with, within 30 seconds."""
        body = {"scopes": scopes} if scopes else {}
        return cast(str, self.post("/tickets", body, repeatable=True)["ticket"])

    def recover(self, username: str, code: str, password: str) -> Player:
        """Choose a new password, and sign in. The code is spent: keep the new `recovery_code`."""
        body = {"username": username, "code": code, "password": password}
        return self._recovered(self.post("/recovery", body), password)

    def renew_recovery_code(self, password: str) -> str:
        code: str = self.post("/me/recovery", {"current_password": password})["recovery_code"]
        self.recovery_code = code
        return code

    def set_email(self, email: str, password: str) -> None:
        self.post("/me/email", {"email": email, "current_password": password})

    def confirm_email(self, token: str) -> None:
        self.post("/me/email/confirmation", {"token": token}, repeatable=True)

    def remove_email(self) -> None:
        self.request("DELETE", "/me/email", repeatable=True)

    def language(self) -> str | None:
        return cast(str | None, self.get("/me/language")["language"])

    def set_language(self, language: str | None) -> None:
        """Of your pages, letters and pushes. None takes your choice back."""
        self.post("/me/language", {"language": language}, repeatable=True)

    def ask_for_reset(self, email: str) -> None:
        self.post("/recovery/link", {"email": email})

    def reset_password(self, token: str, password: str) -> Player:
        """As `recover`, with the last part of the link that `ask_for_reset` had sent."""
        body = {"token": token, "password": password}
        return self._recovered(self.post("/recovery/reset", body), password)

    def me(self) -> Player:
        return cast(Player, self.get("/me"))

    def new_game(
        self,
        variant: str,
        *,
        seed: str | None = None,
        number: int | None = None,
        layout: Mapping[str, Sequence[str]] | str | None = None,
        winnable: bool = True,
        difficulty: Difficulty | None = None,
        undo: bool = True,
    ) -> Game:
        deal = {"variant": variant, "seed": seed, "number": number, "layout": layout}
        deal |= {"difficulty": difficulty} if difficulty else {}
        return cast(Game, self.post("/games", deal | {"winnable": winnable, "undo": undo}))

    def preview(self, text: str, variant: str | None = None) -> list[Fit]:
        """The games that a board or a deal's number fits, the likeliest first."""
        body = {"text": text} | ({"variant": variant} if variant else {})
        return cast(list[Fit], self.post("/previews", body, repeatable=True)["fits"])

    def game(self, id: str, *, at: int | None = None) -> Game:
        return cast(Game, self.get(f"/games/{id}", at=at))

    def move(self, game: Game, *moves: object) -> Game:
        """The game after these moves. They are made once, however often they must be sent."""
        body = {"seq": game["seq"], "moves": list(map(str, moves))}
        return cast(Game, self.post(f"/games/{game['id']}/moves", body, repeatable=True))

    def finish(self, game: Game) -> Game:
        """The game played to its win, if that is certain, or else as it is."""
        while moves := game["finish"] or game["towards_finish"]:
            game = self.move(game, *moves)
        return game

    def pause(self, game: Game) -> Game:
        """Stop the clock until you resume or move. A competition's clock never stops."""
        return cast(Game, self.post(f"/games/{game['id']}/pause", {}, repeatable=True))

    def resume(self, game: Game) -> Game:
        return cast(Game, self.post(f"/games/{game['id']}/resume", repeatable=True))

    def restart(self, game: Game) -> Game:
        """A practice game on the same deal. This one is resigned, unless it is over."""
        return cast(Game, self.post(f"/games/{game['id']}/restart"))

    def games(
        self, of: str | Daily | None = None, *, since: date | None = None, until: date | None = None
    ) -> Iterator[GameRecord]:
        """Your games, a named player's or a final daily's, with their moves, oldest first."""
        whose = "/me" if of is None else f"/players/{of}" if isinstance(of, str) else _path(of)
        return self.lines(f"{whose}/games.ndjson", **_period(since, until))

    def find_games(
        self,
        of: str | None = None,
        *,
        variant: str | None = None,
        status: str | None = None,
        kind: str | None = None,
        since: date | None = None,
        until: date | None = None,
    ) -> Iterator[GameSummary]:
        """Your games or a named player's, newest first, without their moves."""
        whose = "/me" if of is None else f"/players/{of}"
        period = _period(since, until)
        return self.every(f"{whose}/games", variant=variant, status=status, kind=kind, **period)

    def record(self, of: Daily | Tournament) -> str:
        """A final daily's or tournament's record, as the text that `solitaire verify` checks."""
        path = _path(cast(Daily, of)) if "day" in of else f"/tournaments/{of['id']}"
        return self._download(f"{path}/record").text

    def statistics(self) -> Statistics:
        return cast(Statistics, self.get("/me/statistics"))

    def starred(self) -> list[str]:
        """The ids of the games that you have starred, the latest first."""
        return [star["variant"] for star in self.every("/me/starred")]

    def star(self, variant: str) -> None:
        self.request("PUT", f"/me/starred/{variant}", repeatable=True)

    def unstar(self, variant: str) -> None:
        self.request("DELETE", f"/me/starred/{variant}", repeatable=True)

    def daily(self, variant: str, day: date | str = "today") -> Daily:
        return cast(Daily, self.get(f"/dailies/{day}/{variant}"))

    def attempt(self, daily: Daily) -> Game:
        """Your one ranked game. Its clock starts with the first call."""
        return cast(Game, self.post(f"{_path(daily)}/attempt", repeatable=True))

    def practice(self, daily: Daily) -> Game:
        return cast(Game, self.post(f"{_path(daily)}/practice"))

    def submit(self, daily: Daily, moves: Iterable[object]) -> Solution:
        """Enter a winning line for the `shortest` board, and wait for its verdict."""
        body = {"moves": list(map(str, moves))}
        path = f"/solutions/{self.post(f'{_path(daily)}/solutions', body, repeatable=True)['id']}"
        judged = self._poll(path, lambda it: it["status"] != "pending", f"{path} is still pending")
        return cast(Solution, judged)

    def leaderboard(
        self, daily: Daily, board: Board = "fair", *, following: bool = False
    ) -> Leaderboard:
        narrowed = {"following": True} if following else {}
        return cast(Leaderboard, self.get(f"{_path(daily)}/leaderboard", board=board, **narrowed))

    def my_row(self, daily: Daily, board: Board = "fair", *, moves: int | None = None) -> Row:
        """Wait until your result is verified and on the board, with at most `moves` moves."""

        def is_placed(page: Leaderboard) -> bool:
            return page["me"] is not None and (moves is None or page["me"]["moves"] <= moves)

        path, late = f"{_path(daily)}/leaderboard", f"You are not on the {board} board"
        return cast(Row, self._poll(path, is_placed, late, board=board)["me"])

    def report(self, daily: Daily, player: str, note: str = "") -> Report:
        """Ask the moderators to look at another player's result."""
        body = {"contest": _path(daily)[1:], "player": player, "note": note}
        return cast(Report, self.post("/reports", body, repeatable=True))

    def ask_for_review(self, daily: Daily, note: str = "") -> Report:
        body = {"contest": _path(daily)[1:], "note": note}
        return cast(Report, self.post("/reviews", body, repeatable=True))

    def cases(self, *, club: str | None = None, event: str | None = None) -> Iterator[Case]:
        """The open cases of the site, for a moderator, or of an organiser's club or event."""
        return self.every("/cases", club=club, event=event)

    def rule(
        self,
        case: Case,
        verdict: Literal["cleared", "disqualified"],
        reason: str = "",
        **bench: str,
    ) -> Case:
        """An organiser gives the `club` or `event`, as to `cases`."""
        path = f"/cases/{case['id']}/ruling?{urlencode(bench)}"
        return cast(Case, self.post(path, {"verdict": verdict, "reason": reason}))

    def connect(self, game: Game | str) -> GameSocket:
        """A game's socket, to play or to watch."""
        return GameSocket(self, f"/games/{game if isinstance(game, str) else game['id']}")

    def listen(self, path: str) -> Socket:
        """Any other socket. `path` follows `/ws/v1`."""
        return Socket(self, path)

    def _become(self, path: str, body: object) -> Player:
        answer = self.post(path, body)
        self.token = answer["token"]
        self.recovery_code = answer.get("recovery_code", self.recovery_code)
        return cast(Player, answer["player"])

    def _recovered(self, answer: Mapping[str, Any], password: str) -> Player:
        self.recovery_code = answer["recovery_code"]
        return self.sign_in(answer["player"]["name"], password)


def _path(daily: Daily) -> str:
    return f"/dailies/{daily['day']}/{daily['variant']}"


def _period(since: date | None, until: date | None) -> dict[str, str]:
    ends = {"since": since, "until": until}
    return {name: day.isoformat() for name, day in ends.items() if day}
