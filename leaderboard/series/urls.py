from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("series", views.AllSeriesView),
    api_path("series/<slug:id>", views.SeriesView),
    api_path("series/<slug:id>/organisers", views.OrganisersView),
    api_path("series/<slug:id>/organisers/<name:name>", views.OrganiserView),
]
