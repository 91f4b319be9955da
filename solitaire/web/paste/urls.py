from django.urls import path

from . import views

urlpatterns = [
    path("paste", views.paste, name="paste"),
]
