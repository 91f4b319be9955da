from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from oauth2_provider import models

from ..admin_base import Record

# The toolkit's own pages would let staff read a code, or change where one is sent.
admin.site.unregister(
    [models.Application, models.Grant, models.AccessToken, models.RefreshToken, models.IDToken]
)


@admin.register(models.Application)
class AppAdmin(Record):
    list_display = fields = ("name", "user", "client_id", "redirect_uris", "created")
    search_fields = ("name", "client_id", "user__username")
    actions = ("remove",)

    @admin.action(description="Delete, and revoke its tokens", permissions=["moderate"])
    def remove(self, request: HttpRequest, apps: QuerySet[models.Application]) -> None:
        count = len(apps)
        self.log_deletions(request, apps)
        apps.delete()
        self.message_user(request, f"Deleted: {count}.")
