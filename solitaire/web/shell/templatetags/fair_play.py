"""What any page may say about fair play."""

from django import template

from leaderboard.contests.models import Contest
from leaderboard.fairplay.moderation import Jurisdiction, cases_for, is_moderator
from leaderboard.fairplay.visits import would_be_rehearsed
from solitaire.accounts.authentication import viewer

register = template.Library()


@register.simple_tag(takes_context=True)
def open_cases(context: template.Context) -> int | None:
    """How many wait for the viewer, or None unless the viewer is one of the site's moderators."""
    player = getattr(context.get("request"), "user", None)
    if player and player.is_authenticated and is_moderator(player):
        return cases_for(Jurisdiction(player), "open").count()
    return None


@register.simple_tag(takes_context=True)
def is_rehearsed(context: template.Context, contest: Contest) -> bool:
    """Whether an attempt at that contest would be flagged, if the viewer began it now."""
    request = context["request"]
    return would_be_rehearsed(request, contest, viewer(request))
