from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("me/following", views.FollowingView),
    api_path("me/following/<name:name>", views.FollowView),
    api_path("me/blocks", views.BlocksView),
    api_path("me/blocks/<name:name>", views.BlockView),
]
