from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("games", views.GamesView),
    api_path("games/<slug:id>", views.GameView),
    api_path("games/<slug:id>/moves", views.MovesView),
    api_path("games/<slug:id>/pause", views.PauseView),
    api_path("games/<slug:id>/resume", views.ResumeView),
    api_path("games/<slug:id>/branch", views.BranchView),
    api_path("games/<slug:id>/challenge", views.ChallengeView),
    api_path("games/<slug:id>/restart", views.RestartView),
]
