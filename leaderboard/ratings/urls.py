from solitaire.api.routes import api_path

from . import views

urlpatterns = [api_path("ratings/<slug:variant>", views.RatingsView)]
