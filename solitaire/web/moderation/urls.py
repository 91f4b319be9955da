from django.urls import path

from . import views

urlpatterns = [
    path("moderation", views.queue, name="moderation"),
    path("moderation/<slug:id>", views.case, name="case"),
]
