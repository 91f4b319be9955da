from solitaire.api.routes import api_path

from . import views

DAILY = "dailies/<slug:day>/<slug:variant>"

urlpatterns = [
    api_path("dailies/<slug:day>", views.DayView),
    api_path(DAILY, views.DailyView),
    api_path(f"{DAILY}/attempt", views.AttemptView),
    api_path(f"{DAILY}/practice", views.PracticeView),
    api_path(f"{DAILY}/solutions", views.SolutionsView),
    api_path(f"{DAILY}/leaderboard", views.LeaderboardView),
    api_path(f"{DAILY}/distribution", views.DistributionView),
    api_path(f"{DAILY}/games.ndjson", views.DailyExportView),
    api_path("solutions/<slug:id>", views.SolutionView),
    api_path("me/solutions", views.MySolutionsView),
]
