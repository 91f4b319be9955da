from solitaire.api.routes import api_path

from . import views

urlpatterns = [
    api_path("clubs", views.ClubsView),
    api_path("clubs/<slug:id>", views.ClubView),
    api_path("clubs/<slug:id>/invite", views.InviteView),
    api_path("clubs/<slug:id>/members", views.MembersView),
    api_path("clubs/<slug:id>/members/<name:name>", views.MemberView),
    api_path("clubs/<slug:id>/co-organisers/<name:name>", views.CoOrganiserView),
    api_path("clubs/<slug:id>/bars", views.BarsView),
    api_path("clubs/<slug:id>/bars/<name:name>", views.BarView),
    api_path("invitations/<slug:invite>", views.InvitationView),
]
