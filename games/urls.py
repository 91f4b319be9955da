from django.urls import path

from .views import files, playing, replays, solver, variants

urlpatterns = [
    path("variants", variants.VariantsView.as_view()),
    path("variants/<slug:id>", variants.VariantView.as_view()),
    path("games", playing.GamesView.as_view()),
    path("games/import", files.ImportView.as_view()),
    path("games/<slug:id>", playing.GameView.as_view()),
    path("games/<slug:id>/moves", playing.MovesView.as_view()),
    path("games/<slug:id>/branch", playing.BranchView.as_view()),
    path("games/<slug:id>/challenge", playing.ChallengeView.as_view()),
    path("games/<slug:id>/events", replays.EventsView.as_view()),
    path("games/<slug:id>/frames", replays.FramesView.as_view()),
    path("games/<slug:id>/export", files.ExportView.as_view()),
    path("games/<slug:id>/hints", solver.HintsView.as_view()),
    path("games/<slug:id>/analysis", solver.AnalysisView.as_view()),
    path("me/games", replays.MyGamesView.as_view()),
    path("players/<name:name>/games", replays.PlayerGamesView.as_view()),
    path("me/games.ndjson", files.MyExportView.as_view()),
    path("players/<name:name>/games.ndjson", files.PlayerExportView.as_view()),
]
