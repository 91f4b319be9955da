from solitaire.api.routes import api_path

from . import views

urlpatterns = [api_path("games/<slug:id>/animation", views.AnimationView)]
