"""The host's Markdown as HTML, with nothing in it that could run, or load from another site."""

import re
from functools import lru_cache

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

SAFE_LINK = re.compile(r"(https?|mailto|tel):|[^:/?#]*([/?#]|\Z)", re.IGNORECASE)  # or relative


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(SAFE_LINK.match(url))


def _fit_the_page(state: StateCore) -> None:
    """The page's title is its one h1, and its policy would refuse a cell's `style`."""
    for token in state.tokens:
        token.tag = "h2" if token.tag == "h1" else token.tag
        token.attrs.pop("style", None)


# With `breaks`, a postal address keeps its lines.
_markdown = _Markdown("commonmark", {"html": False, "breaks": True})
_markdown.enable("table").disable("image").core.ruler.push("fit_the_page", _fit_the_page)


@lru_cache(32)
def as_html(text: str) -> SafeString:
    return SafeString(_markdown.render(text))


@lru_cache(4)
def as_line(text: str) -> SafeString:
    return SafeString(_markdown.renderInline(text))
