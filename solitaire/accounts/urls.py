from django.urls import path

from . import views

urlpatterns = [
    path("players", views.PlayersView.as_view()),
    path("tokens", views.TokensView.as_view()),
    path("tokens/<slug:id>", views.TokenView.as_view()),
    path("session", views.SessionView.as_view()),
    path("me", views.MeView.as_view()),
]
