from django.urls import path

from . import organisers, views

urlpatterns = [
    path("tournaments", views.index, name="tournaments"),
    path("tournaments/new", organisers.new, name="new_tournament"),
    path("tournaments/<slug:id>", views.tournament, name="tournament"),
    path("tournaments/<slug:id>/rounds/<int:number>", views.round, name="round"),
    path("tournaments/<slug:id>/manage", organisers.manage, name="manage_tournament"),
    path("tournaments/<slug:id>/screen", views.screen, name="tournament_screen"),
    path("tournaments/<slug:id>/qr.svg", views.qr_code, name="tournament_qr"),
    path("tournaments/<slug:id>/calendar.ics", views.calendar, name="tournament_calendar"),
]
