"""A message as its receiver wants it: whole, or as a few lines for a chat."""

import html
import re
import unicodedata
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from games.variants.lookup import local_name
from solitaire.accounts.names import shown_name

from .models import Topic, Webhook
from .payloads import Message

PODIUM = 3
ZERO_WIDTH_SPACE = "\u200b"
LINKING = r"@|:(?=//)|\.(?=[^\W\d])"  # chats make a link of a bare example.org, too
# With the dot of a place, or Discord would make a list of them, and number a shared rank anew.
MARKDOWN = r"[\\*_~`|<>\[\]#]|(?<=\d)\.(?= )"
CHATS = {
    "discord.com": Webhook.Format.DISCORD,
    "discordapp.com": Webhook.Format.DISCORD,
    "hooks.slack.com": Webhook.Format.SLACK,
}


def usual_format(host: str) -> Webhook.Format:
    known = (format for chat, format in CHATS.items() if f".{host}".endswith(f".{chat}"))
    return next(known, Webhook.Format.STANDARD)


def versioned(address: str) -> str:
    """The address that Discord gives out has no version, and so leads to an old one, whose
    `Retry-After` is in milliseconds."""
    parts = urlsplit(address)
    if usual_format(parts.hostname or "") != Webhook.Format.DISCORD:
        return address
    return parts._replace(path=re.sub(r"^/api(/v\d+)?/", "/api/v10/", parts.path)).geturl()


def body_of(message: Message, format: str) -> object:
    """Players choose the names, so in a chat they can neither mention, link nor format."""
    if format == Webhook.Format.STANDARD:
        return message
    lines = (" ".join(line.split()) for line in _lines(message))
    text = re.sub(LINKING, rf"\g<0>{ZERO_WIDTH_SPACE}", "\n".join(lines))
    link = message["data"]["url"]
    if format == Webhook.Format.DISCORD:
        plain = re.sub(MARKDOWN, r"\\\g<0>", text)
        plain += _start(message, "<t:%(unix)s:F>")  # which each reader sees in their own zone
        return {"content": f"{plain}\n{link}", "allowed_mentions": {"parse": []}}
    plain = html.escape(text, quote=False) + _start(message, _("%(day)s at %(time)s UTC"))
    return {"text": f"{plain}\n{link}", "mrkdwn": False}


def _start(message: Message, pattern: str) -> str:
    """The sentence that says when a new tournament starts."""
    if message["type"] != Topic.TOURNAMENT_SCHEDULED:
        return ""
    at = datetime.fromisoformat(message["data"]["tournament"]["starts_at"])
    start = pattern % {"day": at.date(), "time": f"{at:%H:%M}", "unix": int(at.timestamp())}
    return " " + _("It starts on %(start)s.") % {"start": start}


def _lines(message: Message) -> list[str]:
    data = message["data"]
    daily, event = data.get("daily", {}), data.get("tournament", {})
    podium = data.get("results", [])[:PODIUM]
    names = (
        {"game": local_name(daily["variant"]), "day": daily["day"]}
        if daily
        else {"tournament": event.get("name")}
    )
    match message["type"]:
        case Topic.DAILY_OPENED if par := daily["par"]:
            words = ngettext(
                "The %(game)s daily of %(day)s is open. Par is %(count)s move.",
                "The %(game)s daily of %(day)s is open. Par is %(count)s moves.",
                par,
            )
            return [words % (names | {"count": par})]
        case Topic.DAILY_OPENED:
            return [_("The %(game)s daily of %(day)s is open.") % names]
        case Topic.DAILY_FINAL:
            heading = _("The %(game)s daily of %(day)s is final.") % names
            return [heading, *(_place(row, _result(row)) for row in podium)]
        case Topic.TOURNAMENT_SCHEDULED:
            return [_("The tournament “%(tournament)s” is set up.") % names]
        case Topic.TOURNAMENT_STARTED:
            return [_("The tournament “%(tournament)s” has started.") % names]
        case Topic.TOURNAMENT_FINAL:
            heading = _("The tournament “%(tournament)s” is final.") % names
            return [heading, *(_place(row, _wins(row["wins"])) for row in podium)]
    return [_("This is a test from Solitaire. Your webhook works.")]


def _place(row: dict[str, Any], result: str) -> str:
    name = shown_name(row["player"])
    if unicodedata.bidirectional(name[0]) in ("R", "AL"):  # or the number after it moves before it
        name = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return f"{row['rank']}. {name}, {result}"


def _result(row: dict[str, Any]) -> str:
    if row["won"]:
        return ngettext("%(count)s move", "%(count)s moves", row["moves"]) % {"count": row["moves"]}
    count = row["cleared"]
    return npgettext("cards", "%(count)s cleared", "%(count)s cleared", count) % {"count": count}


def _wins(count: int) -> str:
    return ngettext("%(count)s win", "%(count)s wins", count) % {"count": count}
