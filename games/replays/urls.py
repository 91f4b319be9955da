from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("games/<slug:id>/events", views.EventsView),
    api_path("games/<slug:id>/frames", views.FramesView),
    api_path("me/games", views.MyGamesView),
    api_path("players/<name:name>/games", views.PlayerGamesView),
]
