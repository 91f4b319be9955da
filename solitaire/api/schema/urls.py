from django.urls import path

from . import views

urlpatterns = [
    path("v1/schema", views.SchemaView.as_view()),
    path("docs", views.docs, name="api_docs"),
]
