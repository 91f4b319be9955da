from django.urls import path

from .views import clubs, dailies, profiles, races, seasons

DAILY = "dailies/<slug:day>/<slug:variant>"

urlpatterns = [
    path("dailies/<slug:day>", dailies.DayView.as_view()),
    path(DAILY, dailies.DailyView.as_view()),
    path(f"{DAILY}/attempt", dailies.AttemptView.as_view()),
    path(f"{DAILY}/practice", dailies.PracticeView.as_view()),
    path(f"{DAILY}/solutions", dailies.SolutionsView.as_view()),
    path(f"{DAILY}/leaderboard", dailies.LeaderboardView.as_view()),
    path(f"{DAILY}/distribution", dailies.DistributionView.as_view()),
    path(f"{DAILY}/games.ndjson", dailies.DailyExportView.as_view()),
    path("solutions/<slug:id>", dailies.SolutionView.as_view()),
    path("me/solutions", dailies.MySolutionsView.as_view()),
    path("races", races.RacesView.as_view()),
    path("races/<slug:id>", races.RaceView.as_view()),
    path("races/<slug:id>/join", races.JoinView.as_view()),
    path("races/<slug:id>/leave", races.LeaveView.as_view()),
    path("races/<slug:id>/start", races.StartView.as_view()),
    path("races/<slug:id>/rematch", races.RematchView.as_view()),
    path("clubs", clubs.ClubsView.as_view()),
    path("clubs/<slug:id>", clubs.ClubView.as_view()),
    path("clubs/<slug:id>/invite", clubs.InviteView.as_view()),
    path("clubs/<slug:id>/members", clubs.MembersView.as_view()),
    path("clubs/<slug:id>/members/<name:name>", clubs.MemberView.as_view()),
    path("clubs/<slug:id>/seasons", seasons.ClubSeasonsView.as_view()),
    path("invitations/<slug:invite>", clubs.InvitationView.as_view()),
    path("seasons", seasons.SiteSeasonsView.as_view()),
    path("seasons/<slug:id>", seasons.SeasonView.as_view()),
    path("seasons/<slug:id>/standings", seasons.StandingsView.as_view()),
    path("seasons/<slug:id>/standings.csv", seasons.StandingsFileView.as_view()),
    path("players/<name:name>", profiles.ProfileView.as_view()),
]
