from django.urls import path

from . import views

urlpatterns = [
    path("races", views.index, name="races"),
    path("races/<slug:id>", views.race, name="race"),
]
