from django.urls import path

from . import views

urlpatterns = [
    path("", views.home, name="home"),
    path("own-deal", views.own_deal, name="own_deal"),
]
