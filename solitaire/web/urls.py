from django.urls import path
from django.views.generic import RedirectView

from .views import clubs, dailies, games, home, players, races, rules, seasons

urlpatterns = [
    path("", home.home),
    path("games/<slug:id>", games.game),
    path("games/<slug:id>/challenge", games.challenge),
    path("compare", games.compare),
    path("dailies", RedirectView.as_view(url="/dailies/today")),
    path("dailies/<slug:day>", dailies.day),
    path("dailies/<slug:day>/<slug:variant>", dailies.daily),
    path("races", races.index),
    path("races/<slug:id>", races.race),
    path("clubs", clubs.index),
    path("clubs/<slug:id>", clubs.club),
    path("clubs/join/<slug:invite>", clubs.invitation),
    path("seasons", seasons.this_month),
    path("seasons/<slug:id>", seasons.season),
    path("rules", rules.index),
    path("rules/<slug:variant>", rules.rules),
    path("players/<name:name>", players.profile),
    path("account", players.account),
    path("signin", players.door, {"template": "web/players/signin.html"}),
    path("signup", players.door, {"template": "web/players/signup.html"}),
]
