"""Scores, as pages write them."""

from django import template

from games.variants.lookup import variant_of

register = template.Library()


@register.filter
def scoring_of(id: str) -> str:
    scoring = variant_of(id).scoring
    return scoring.name if scoring else ""


@register.filter
def money(dollars: int) -> str:
    return f"{'−' if dollars < 0 else ''}${abs(dollars):,}"
