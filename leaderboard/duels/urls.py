from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("duels", views.DuelsView),
    api_path("me/duels", views.MyDuelsView),
    api_path("me/duels/against/<name:name>", views.HeadToHeadView),
    api_path("me/challenges", views.MyChallengesView),
    api_path("me/challenges/settings", views.ChallengeSettingsView),
    api_path("duels/<slug:id>", views.DuelView),
    api_path("duels/<slug:id>/rematch", views.RematchView),
    api_path("duels/<slug:id>/challenge", views.ChallengeView),
    api_path("duels/<slug:id>/accept", views.AcceptView),
    api_path("duels/<slug:id>/decline", views.DeclineView),
]
