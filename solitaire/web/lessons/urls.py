from django.urls import path

from . import views

urlpatterns = [
    path("rules/<slug:variant>/lesson", views.lesson, name="lesson"),
]
