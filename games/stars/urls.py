from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("me/starred", views.StarsView),
    api_path("me/starred/<slug:variant>", views.StarView),
]
