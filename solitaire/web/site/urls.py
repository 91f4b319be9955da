from django.urls import path, re_path

from . import views

urlpatterns = [
    path("pages/<slug:slug>", views.hosts_page, name="site_page"),
    re_path(r"^site/accent-(?P<colour>[0-9a-f]{6})\.css$", views.accent, name="accent"),
    path("site/<slug:version>/<slug:name>.png", views.icon, name="site_icon"),
]
