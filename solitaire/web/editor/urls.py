from django.urls import path

from . import views

urlpatterns = [path("rules/<slug:variant>/change", views.editor, name="editor")]
