from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("me/inbox", views.InboxView),
    api_path("me/inbox/unread", views.UnreadView),
    api_path("me/inbox/read", views.ReadView),
    api_path("push/key", views.PushKeyView),
    api_path("push/subscriptions", views.SubscriptionsView),
    api_path("push/subscriptions/<slug:id>", views.SubscriptionView),
    api_path("push/subscriptions/<slug:id>/test", views.TestView),
]
