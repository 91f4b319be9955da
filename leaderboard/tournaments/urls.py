from solitaire.api.routes import api_path

from . import views

TOURNAMENT = "tournaments/<slug:id>"

urlpatterns = [
    api_path("tournaments", views.TournamentsView),
    api_path("me/tournaments", views.MyTournamentsView),
    api_path(TOURNAMENT, views.TournamentView),
    api_path(f"{TOURNAMENT}/join", views.JoinView),
    api_path(f"{TOURNAMENT}/leave", views.LeaveView),
    api_path(f"{TOURNAMENT}/rounds/<int:number>/attempt", views.AttemptView),
    api_path(f"{TOURNAMENT}/standings", views.StandingsView),
    api_path(f"{TOURNAMENT}/standings.csv", views.StandingsFileView),
    api_path(f"{TOURNAMENT}/entrants", views.EntrantsView),
    api_path(f"{TOURNAMENT}/organisers", views.OrganisersView),
    api_path(f"{TOURNAMENT}/organisers/<name:name>", views.OrganiserView),
]
