from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("webhooks", views.WebhooksView),
    api_path("webhooks/<slug:id>", views.WebhookView),
    api_path("webhooks/<slug:id>/deliveries", views.DeliveriesView),
    api_path("webhooks/<slug:id>/ping", views.PingView),
]
