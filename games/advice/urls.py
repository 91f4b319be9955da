from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("games/<slug:id>/hints", views.HintsView),
    api_path("games/<slug:id>/analysis", views.AnalysisView),
    api_path("games/<slug:id>/retry", views.RetryView),
]
