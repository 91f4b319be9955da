"""The API's values, as a page words them."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Model
from django.template.defaultfilters import pluralize
from django.utils.dateformat import format as written
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.text import capfirst

from games.models import Game
from games.play.documents import GameSummary
from games.variants.lookup import has_proven_deals, variant_of
from games.variants.models import is_invented
from leaderboard.contests.kinds import KINDS
from solitaire.engine import Variant, describe, traits

register = template.Library()
register.filter(describe)
register.filter(ordinal)
register.filter(is_invented)


@register.filter
def variant_name(id: str) -> str:
    try:
        return variant_of(id).name
    except KeyError:
        return id


@register.filter
def game_kind(game: GameSummary) -> str:
    """Casual or Practice, or for an attempt the kind of its contest: Daily, Tournament, Duel."""
    if game["kind"] != "attempt" or not game["contest"]:
        return game["kind"].capitalize()
    return str(KINDS[game["contest"].partition("/")[0]].model._meta.verbose_name).capitalize()


@register.filter
def caveats(game: Game) -> str:
    """What follows a score that is not comparable with others."""
    hints = ", with hints" if game.assisted else ""
    return hints + (", as practice" if game.kind == Game.Kind.PRACTICE else "")


@register.filter
def noun(row: Model) -> str:
    return str(row._meta.verbose_name)


@register.filter(name="traits")
def listed_traits(variant: Variant) -> str:
    return str(capfirst(", ".join(traits(variant))))


@register.filter
def is_proven(variant: Variant) -> bool:
    """If not, it is dealt at random, and has no difficulties or contests."""
    return has_proven_deals(variant.id)


@register.filter
def cards_cleared(cleared: int, variant: Variant) -> str:
    """12 of 52 cards, or 12 cards where a win need not clear a set number."""
    if goal := variant.goal.to_clear(variant):
        return f"{cleared} of {goal} cards"
    return f"{cleared} card{pluralize(cleared)}"


@register.filter
def clock(seconds: float | None) -> str:
    """4:07, or 1:04:07."""
    if seconds is None:
        return ""
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


@register.filter
def round_score(result: Mapping[str, Any], scoring: str) -> str:
    """A round of a tournament, in a cell of its table."""
    if result["disqualified"]:
        return "void"
    if not result["won"]:
        return f"({result['cleared']})"
    return clock(result["seconds"]) if scoring == "time" else str(result["moves"])


@register.filter
def flag_mark(result: Mapping[str, Any]) -> str:
    is_marked = result["flags"] and not result["disqualified"]
    return mark_safe('<abbr title="Flagged for the organiser">*</abbr>' if is_marked else "")


@register.filter
def span(seconds: int) -> str:
    """A length of time, in the largest unit that divides it: 3 days, 10 min, or 90 s."""
    units = {86400: "day" if seconds == 86400 else "days", 3600: "h", 60: "min", 1: "s"}
    size = next(size for size in units if seconds % size == 0)
    return f"{seconds // size} {units[size]}"


@register.filter
def moment(text: str) -> datetime:
    return datetime.fromisoformat(text)


@register.filter(expects_localtime=True)
def local_time(at: datetime) -> str:
    """It is in UTC until `local-times.js` puts it in the viewer's zone."""
    markup = '<time datetime="{}" data-local>{} UTC</time>'
    return format_html(markup, at.isoformat(), written(at, "D j M, H:i"))


@register.filter(expects_localtime=True)
def local_date(at: datetime) -> str:
    markup = '<time datetime="{}" data-local="date">{}</time>'
    return format_html(markup, at.isoformat(), written(at, "j M Y"))


@register.simple_tag
def difficulty_note() -> str:
    return "Difficulty is how simulated players did on a deal, against other deals of its game."


@register.filter
def over(moves: float, par: int = 0) -> str:
    """+3, 0 or −2."""
    return f"{moves - par:+g}".replace("-", "−") if moves != par else "0"


@register.filter
def against(moves: int, par: int) -> str:
    if moves == par:
        return "On par"
    return f"{abs(moves - par)} {'over' if moves > par else 'under'} par"


@register.filter
def percent(share: float) -> str:
    """With more digits near the ends, where rounding would claim never or always."""
    value = 100 * share
    if 0 < value < 1:
        return f"{Decimal(f'{value:.2g}'):f}%"
    return f"{min(value, 99.9):.1f}%" if 99 < value < 100 else f"{value:.0f}%"
