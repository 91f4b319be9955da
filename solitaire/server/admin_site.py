from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone

from solitaire.accounts import known_devices, password_guesses
from solitaire.accounts.authentication import signed_in
from solitaire.api.problems import Throttled
from solitaire.api.throttle import address, spend
from solitaire.site.current import current_site

from .admin_overview import overview_for
from .errors import answer


class LoginForm(AdminAuthenticationForm):
    """Counts against the same rate limits as signing in through the API."""

    request: HttpRequest

    def clean(self) -> dict[str, Any]:
        spend("sign-ins", address(self.request))
        with password_guesses.attempt(self.request, self.cleaned_data.get("username", "")):
            return super().clean()


class Site(admin.AdminSite):
    index_title = "Overview"
    login_form = LoginForm
    final_catch_all_view = False

    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Django's own, without two patterns that take quadratic time on a long path."""
        urls = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        return [*urls, path("<path:url>", self.admin_view(self.catch_all_view))]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """The host reads dates and times in the site's zone, so a page is drawn within it."""

        @wraps(view)
        def in_the_sites_zone(*args: Any, **kwargs: Any) -> Any:
            with timezone.override(settings.SITE_ZONE):
                response = view(*args, **kwargs)
                return response.render() if isinstance(response, TemplateResponse) else response

        return super().admin_view(in_the_sites_zone, cacheable)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        site = current_site()  # as `own_site`, since Django's sign-in page has a `site` of its own
        title = f"{site.name} admin"
        names = {"own_site": site, "site_header": title, "site_title": title}
        return super().each_context(request) | names

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        apps = sorted(self.get_app_list(request), key=lambda app: app["app_label"] != "site")
        context = {"overview": overview_for(signed_in(request)), "app_list": apps}
        return super().index(request, context)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        try:
            response = super().login(request, extra_context)
        except Throttled as problem:
            return answer(request, problem)
        if request.method == "POST" and response.status_code == 302:
            known_devices.remember(request, signed_in(request))
        return response

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """Django's own form would neither slow guesses nor revoke tokens."""
        return redirect("account")
