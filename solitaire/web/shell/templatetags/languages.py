from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language

from solitaire.api.languages import active_language
from solitaire.web.languages.views import catalogue_version

register = template.Library()
register.simple_tag(get_language, name="language_code")


@register.simple_tag
def offered_languages() -> list[tuple[str, str]]:
    """Each by its own name. Django's tag would translate the word English."""
    return list(settings.LANGUAGES)


@register.simple_tag
def language_name() -> str:
    return dict(settings.LANGUAGES)[active_language()]


@register.simple_tag
def catalogue_url() -> str:
    """Of the scripts' translations into the page's language, and no other."""
    language = get_language()
    return reverse("catalogue", args=[catalogue_version(language)], query={"language": language})


@register.simple_tag(takes_context=True)
def address_without_language(context: template.Context) -> str:
    """Of this page, for the switch to lead back to. A language in it would outrank the choice."""
    if (request := context.get("request")) is None:
        return ""
    query = request.GET.copy()
    query.pop("language", None)
    return f"{escape_uri_path(request.path)}?{query.urlencode()}".removesuffix("?")
