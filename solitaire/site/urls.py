from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("site", views.SiteView),
    api_path("site/invitations", views.InvitationsView),
    api_path("site/invitations/<slug:code>", views.InvitationView),
]
