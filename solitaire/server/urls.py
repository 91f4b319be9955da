from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from solitaire.api.errors import problem_response
from solitaire.api.problems import NotFound

from . import errors, features

# Those with no parameters first, so that `games/import` is not taken for a game's id.
API = sorted(
    (url for urls in features.modules("urls") for url in urls.urlpatterns),
    key=lambda url: bool(url.pattern.converters),
)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return problem_response(NotFound(_("There is no such route. See /api/docs.")))


urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/v1/", include((API, "api"))),
    path("api/", include("solitaire.api.schema.urls")),
    path("", include("solitaire.accounts.oauth.endpoints")),
    path("", include("solitaire.web.urls")),
    re_path(r"^api(?:/|$)", no_such_route),
]

handler400 = errors.bad_request
handler404 = "solitaire.web.shell.pages.not_found"
handler500 = errors.server_error
