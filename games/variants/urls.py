from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("variants", views.VariantsView),
    api_path("variants/<slug:id>", views.VariantView),
    api_path("me/variants", views.MyVariantsView),
]
