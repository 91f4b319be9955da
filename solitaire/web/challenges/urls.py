from django.urls import path

from . import views

urlpatterns = [
    path("games/<slug:id>/challenge", views.challenge, name="challenge"),
]
