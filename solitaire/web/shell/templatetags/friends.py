"""What other pages show of friends. Each part reads what it needs, so their views need not."""

from typing import Any

from django import template

from leaderboard.duels.head_to_head import head_to_head
from leaderboard.friends.relations import has_blocked
from leaderboard.models import Contest
from solitaire.accounts.authentication import viewer
from solitaire.accounts.players import find_player
from solitaire.web.friends.results import friends_results

register = template.Library()


@register.simple_tag(takes_context=True)
def results_of_friends(
    context: template.Context, daily: Contest, *, with_own: bool
) -> dict[str, Any]:
    return friends_results(daily, viewer(context["request"]), with_own=with_own)


@register.inclusion_tag("friends/relation.html", takes_context=True)
def relation_to(context: template.Context, name: str) -> dict[str, Any]:
    """For a profile: Challenge, Follow and Block, and the viewer's record against that player."""
    player, other = viewer(context["request"]), find_player(name)
    shown = {
        "request": context["request"],
        "player": player,
        "other": other,
        "may_challenge": not other.is_guest and other.is_bot == bool(player and player.is_bot),
    }
    if player is None or player == other:
        return shown
    return shown | {
        "follows": player.follows.filter(other=other).exists(),
        "has_blocked": has_blocked(player, other),
        "record": head_to_head(player, other),
    }
