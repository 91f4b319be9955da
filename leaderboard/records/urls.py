from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("dailies/<slug:day>/<slug:variant>/record", views.DailyRecordView),
    api_path("tournaments/<slug:id>/record", views.TournamentRecordView),
]
