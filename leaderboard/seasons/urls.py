from solitaire.api.routes import api_path

from . import league_views, views

urlpatterns = [
    api_path("clubs/<slug:id>/seasons", views.ClubSeasonsView),
    api_path("seasons", views.SiteSeasonsView),
    api_path("seasons/<slug:id>", views.SeasonView),
    api_path("seasons/<slug:id>/standings", views.StandingsView),
    api_path("seasons/<slug:id>/standings.csv", views.StandingsFileView),
    api_path("series/<slug:id>/standings", league_views.LeagueView),
    api_path("series/<slug:id>/standings.csv", league_views.LeagueFileView),
]
