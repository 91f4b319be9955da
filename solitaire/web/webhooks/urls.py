from django.urls import path

from . import views

urlpatterns = [
    path("account/webhooks", views.webhooks, name="webhooks"),
]
