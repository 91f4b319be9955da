"""Links that `{% url %}` cannot write alone."""

from django import template
from django.http import HttpRequest
from django.template.defaultfilters import stringfilter
from django.urls import reverse
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def url_pattern(name: str) -> str:
    """A path such as /games/{id}, for a script to fill in."""
    return reverse(name, kwargs={"id": "ID"}).replace("ID", "{id}")


@register.filter
@stringfilter
def is_under(path: str, name: str) -> bool:
    return path.startswith(reverse(name))


@register.filter
def player_link(name: str) -> str:
    if name.startswith("deleted-"):
        return format_html('<span class="name muted">{}</span>', "deleted account")
    return format_html('<a class="name" href="{}">{}</a>', reverse("profile", args=[name]), name)


@register.filter
def address(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(path)
