from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("duels", views.DuelsView),
    api_path("me/duels", views.MyDuelsView),
    api_path("duels/<slug:id>", views.DuelView),
    api_path("duels/<slug:id>/rematch", views.RematchView),
]
