from django.urls import path

from . import views

urlpatterns = [
    path("friends", views.friends, name="friends"),
    path("friends/<slug:day>/<slug:variant>", views.after_daily, name="friends_after_daily"),
]
