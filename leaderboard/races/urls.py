from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("me/races", views.MyRacesView),
    api_path("races", views.RacesView),
    api_path("races/<slug:id>", views.RaceView),
    api_path("races/<slug:id>/join", views.JoinView),
    api_path("races/<slug:id>/leave", views.LeaveView),
    api_path("races/<slug:id>/players/<name:name>", views.RacerView),
    api_path("races/<slug:id>/start", views.StartView),
    api_path("races/<slug:id>/rematch", views.RematchView),
]
