from django.urls import path

from . import views

urlpatterns = [
    path("inbox", views.inbox, name="inbox"),
    path("inbox/notifications", views.notifications, name="notifications"),
]
