from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("apps", views.AppsView),
    api_path("apps/<slug:id>", views.AppView),
    api_path("apps/<slug:id>/tokens", views.AppTokensView),
]
