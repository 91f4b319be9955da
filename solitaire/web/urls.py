from django.urls import path
from django.views.generic import RedirectView

from .views import (
    clubs,
    dailies,
    games,
    home,
    install,
    lessons,
    my_games,
    players,
    races,
    rules,
    seasons,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("games", my_games.my_games, name="my_games"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("worker.js", install.worker, name="worker"),
    path("offline", install.offline, name="offline"),
    path("games/<slug:id>", games.game, name="game"),
    path("games/<slug:id>/challenge", games.challenge, name="challenge"),
    path("compare", games.compare, name="compare"),
    path("dailies", RedirectView.as_view(pattern_name="day"), {"day": "today"}, name="dailies"),
    path("dailies/<slug:day>", dailies.day, name="day"),
    path("dailies/<slug:day>/<slug:variant>", dailies.daily, name="daily"),
    path("races", races.index, name="races"),
    path("races/<slug:id>", races.race, name="race"),
    path("clubs", clubs.index, name="clubs"),
    path("clubs/<slug:id>", clubs.club, name="club"),
    path("clubs/join/<slug:invite>", clubs.invitation, name="invitation"),
    path("seasons", seasons.this_month, name="current_season"),
    path("seasons/<slug:id>", seasons.season, name="season"),
    path("rules", rules.index, name="variants"),
    path("rules/<slug:variant>", rules.rules, name="rules"),
    path("rules/<slug:variant>/lesson", lessons.lesson, name="lesson"),
    path("players/<name:name>", players.profile, name="profile"),
    path("account", players.account, name="account"),
    path("signin", players.sign_in_or_up, {"template": "web/players/signin.html"}, name="signin"),
    path("signup", players.sign_in_or_up, {"template": "web/players/signup.html"}, name="signup"),
]
