from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from solitaire.api.problems import Throttled
from solitaire.api.throttle import address, spend

from .errors import answer


class Site(admin.AdminSite):
    site_header = site_title = "Solitaire admin"

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Draws on the same allowances as signing in through the API."""
        if request.method == "POST":
            name = request.POST.get("username", "").strip().lower()
            try:
                spend("sign-ins", address(request))
                spend("sign-ins to one account", (address(request), name))
            except Throttled as problem:
                return answer(request, problem)
        return super().login(request, extra_context)
