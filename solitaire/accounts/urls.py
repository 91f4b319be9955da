from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("players", views.PlayersView),
    api_path("tokens", views.TokensView),
    api_path("tokens/<slug:id>", views.TokenView),
    api_path("session", views.SessionView),
    api_path("me", views.MeView),
]
