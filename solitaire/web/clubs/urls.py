from django.urls import path

from . import views

urlpatterns = [
    path("clubs", views.index, name="clubs"),
    path("clubs/<slug:id>", views.club, name="club"),
    path("clubs/join/<slug:invite>", views.invitation, name="invitation"),
]
