from django.urls import include, path

from . import AREAS

urlpatterns = [
    path("", include(f"{__package__}.{area.name}.urls"))
    for area in AREAS
    if (area / "urls.py").exists()
]
