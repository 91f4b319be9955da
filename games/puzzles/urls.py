from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("puzzles/next", views.NextPuzzleView),
    api_path("puzzles/daily", views.DailyPuzzleView),
    api_path("puzzles/<slug:id>", views.PuzzleView),
    api_path("puzzles/<slug:id>/answer", views.AnswerView),
    api_path("me/puzzles", views.RecordView),
]
