from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("reports", views.ReportsView),
    api_path("reviews", views.ReviewsView),
    api_path("cases", views.CasesView),
    api_path("cases/<slug:id>", views.CaseView),
    api_path("cases/<slug:id>/ruling", views.RulingView),
]
