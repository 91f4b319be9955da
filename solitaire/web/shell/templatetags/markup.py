"""The host's Markdown."""

from django import template

from solitaire.site.markup import as_line

register = template.Library()
register.filter(as_line)
