"""The API's values, as a page words them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from django import template
from django.utils.dateformat import format as written
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.variants.lookup import has_proven_deals, local_name, variant_of
from games.variants.models import is_invented
from leaderboard.models import Season
from solitaire.engine import Variant, describe, traits
from solitaire.site.markup import as_line

register = template.Library()
register.filter(as_line)
register.filter(describe)
register.filter(is_invented)
register.filter("variant_name", local_name)


@register.filter
def game_kind(kind: str, contest: str | None) -> str:
    """Casual or Practice, or for an attempt the kind of its contest: Daily, Tournament, Duel."""
    if kind == "attempt" and contest:
        kind = contest.partition("/")[0]
    return {
        "casual": pgettext("kind of game", "Casual"),
        "practice": pgettext("kind of game", "Practice"),
        "challenge": pgettext("kind of game", "Challenge"),
        "attempt": pgettext("kind of game", "Attempt"),
        "solution": pgettext("kind of game", "Solution"),
        "solver": pgettext("kind of game", "Solver"),
        "import": pgettext("kind of game", "Import"),
        "race": pgettext("kind of game", "Race"),
        "dailies": pgettext("kind of game", "Daily"),
        "tournaments": pgettext("kind of game", "Tournament"),
        "duels": pgettext("kind of game", "Duel"),
    }[kind]


@register.filter
def abridged(names: Sequence[str], most: int) -> str:
    """Ada, Bo and 3 more."""
    shown, count = _with_commas(names[:most]), len(names) - most
    if count <= 0:
        return shown
    words = ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", count)
    return words % {"names": shown, "count": count}


@register.filter
def difficulty_name(grade: str) -> str:
    return {
        "easy": pgettext("difficulty", "Easy"),
        "medium": pgettext("difficulty", "Medium"),
        "hard": pgettext("difficulty", "Hard"),
        "expert": pgettext("difficulty", "Expert"),
    }.get(grade, "")


@register.filter
def ordinal(number: int) -> str:
    """1st, 22nd or 13th."""
    if number == 1:
        # Translators: An ordinal, mostly a place in a table, but also a day of the month.
        # Write a bare number here and in the other ordinals if the ending depends on the noun.
        return pgettext("ordinal", "1st")
    forms = {
        1: pgettext("ordinal: 21, 31", "%(number)sst"),
        2: pgettext("ordinal: 2, 22", "%(number)snd"),
        3: pgettext("ordinal: 3, 23", "%(number)srd"),
    }
    usual = pgettext("ordinal", "%(number)sth")
    form = usual if number % 100 in (11, 12, 13) else forms.get(number % 10, usual)
    return form % {"number": number}


@register.filter
def listed(names: Iterable[str]) -> str:
    """Ada, Bo and Cy."""
    return str(get_text_list([*names], _("and")))


@register.filter
def aliases(variant: Variant) -> str:
    """Two names in English may be one in another language."""
    return _with_commas(dict.fromkeys(map(str, variant.local_aliases)))


@register.filter(name="traits")
def listed_traits(variant: Variant) -> str:
    return str(capfirst(_with_commas(traits(variant))))


@register.filter
def is_proven(variant: Variant) -> bool:
    """If not, it is dealt at random, and has no difficulties or contests."""
    return has_proven_deals(variant.id)


@register.filter
def cards_cleared(cleared: int, variant: Variant) -> str:
    """12 of 52 cards, or 12 cards where a win need not clear a set number."""
    if goal := variant.goal.to_clear(variant):
        words = ngettext("%(cleared)s of %(count)s card", "%(cleared)s of %(count)s cards", goal)
        return words % {"cleared": cleared, "count": goal}
    return ngettext("%(count)s card", "%(count)s cards", cleared) % {"count": cleared}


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
        return pgettext("disqualified result", "void")
    if not result["won"]:
        return f"({result['cleared']})"
    return clock(result["seconds"]) if scoring == "time" else str(result["moves"])


@register.filter
def flag_mark(result: Mapping[str, Any]) -> str:
    if not result["flags"] or result["disqualified"]:
        return ""
    return format_html('<abbr title="{}">*</abbr>', _("Flagged for the organiser"))


@register.filter
def span(seconds: int) -> str:
    """A length of time, in the largest unit that divides it: 3 days, 10 min, or 90 s."""
    size = next(size for size in (86400, 3600, 60, 1) if seconds % size == 0)
    count = seconds // size
    return {
        86400: ngettext("%(count)s day", "%(count)s days", count),
        3600: ngettext("%(count)s h", "%(count)s h", count),
        60: ngettext("%(count)s min", "%(count)s min", count),
        1: ngettext("%(count)s s", "%(count)s s", count),
    }[size] % {"count": count}


@register.filter
def moment(text: str) -> datetime:
    return datetime.fromisoformat(text)


@register.filter(expects_localtime=True)
def local_time(at: datetime) -> str:
    """It is in UTC until `local-times.js` puts it in the viewer's zone."""
    # Translators: A date's format, in the letters of Django's `date` filter.
    shown = _("%(time)s UTC") % {"time": written(at, _("D j M, H:i"))}
    return format_html('<time datetime="{}" data-local>{}</time>', at.isoformat(), shown)


@register.filter(expects_localtime=True)
def local_date(at: datetime) -> str:
    markup = '<time datetime="{}" data-local="date">{}</time>'
    # Translators: A date's format, in the letters of Django's `date` filter.
    return format_html(markup, at.isoformat(), written(at, _("j M Y")))


@register.simple_tag
def difficulty_note() -> str:
    return _("Difficulty is how simulated players did on a deal, against other deals of its game.")


@register.filter
def over(moves: float, par: int = 0) -> str:
    """+3, 0 or −2."""
    if moves == par:
        return "0"
    return ("+" if moves > par else "−") + number_format(f"{abs(moves - par):g}")


@register.filter
def against(moves: int, par: int) -> str:
    if moves == par:
        return _("On par")
    count = abs(moves - par)
    if moves > par:
        return ngettext("%(count)s over par", "%(count)s over par", count) % {"count": count}
    return ngettext("%(count)s under par", "%(count)s under par", count) % {"count": count}


@register.filter
def percent(share: float) -> str:
    """With more digits near the ends, where rounding would claim never or always."""
    value = 100 * share
    if 0 < value < 1:
        digits = f"{Decimal(f'{value:.2g}'):f}"
    else:
        digits = f"{min(value, 99.9):.1f}" if 99 < value < 100 else f"{value:.0f}"
    return _("%(number)s%%") % {"number": number_format(digits)}


@register.filter
def scoring_of(id: str) -> str:
    scoring = variant_of(id).scoring
    return scoring.name if scoring else ""


@register.filter
def money(dollars: int) -> str:
    amount = _("$%(amount)s") % {"amount": number_format(abs(dollars), force_grouping=True)}
    return f"−{amount}" if dollars < 0 else amount


@register.filter
def season_name(season: Season) -> str:
    """The site's own seasons are stored under their month's English name."""
    return (
        season.name if season.club_id or season.series_id else written(season.first_day, _("F Y"))
    )


def _with_commas(items: Iterable[str]) -> str:
    return pgettext("between a list's items", ", ").join(items)
