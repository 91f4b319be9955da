"""CSS's `:empty` does not match an element that holds white space, as an indented one does."""

import re

from django import template
from django.utils.safestring import mark_safe

register = template.Library()

_BLANK = re.compile(r"\s*(<[^<>]+>)\s+(</\w+>)\s*")


@register.simple_block_tag
def emptiable(content: str) -> str:
    """Goes around one element, and empties it if it holds nothing but white space."""
    blank = _BLANK.fullmatch(content)
    return mark_safe(blank[1] + blank[2]) if blank else content
