from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("games/import", views.ImportView),
    api_path("games/<slug:id>/export", views.ExportView),
    api_path("previews", views.PreviewView),
    api_path("me/games.ndjson", views.MyExportView),
    api_path("players/<name:name>/games.ndjson", views.PlayerExportView),
]
