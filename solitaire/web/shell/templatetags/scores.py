"""Scores, as pages write them."""

from django import template

from solitaire.engine import VARIANTS

register = template.Library()


@register.filter
def scoring_of(id: str) -> str:
    scoring = VARIANTS[id].scoring
    return scoring.name if scoring else ""


@register.filter
def money(dollars: int) -> str:
    return f"{'−' if dollars < 0 else ''}${abs(dollars):,}"
