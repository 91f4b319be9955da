"""Scores, as pages write them."""

from django import template
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.variants.lookup import variant_of

register = template.Library()


@register.filter
def scoring_of(id: str) -> str:
    scoring = variant_of(id).scoring
    return scoring.name if scoring else ""


@register.filter
def money(dollars: int) -> str:
    amount = _("$%(amount)s") % {"amount": number_format(abs(dollars), force_grouping=True)}
    return f"−{amount}" if dollars < 0 else amount
