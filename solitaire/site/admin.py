from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from solitaire.api.size_limits import MAX_FILE_BYTES

from . import logos
from .current import read_site
from .documents import link_to
from .forms import SiteForm
from .models import Invitation, Page, Site


@admin.register(Site)
class SiteAdmin(admin.ModelAdmin[Site]):
    form = SiteForm
    readonly_fields = ("logo",)
    fieldsets = (
        (None, {"fields": ("name", "welcome", "contact")}),
        ("Look", {"fields": ("accent", "logo", "new_logo", "remove_logo")}),
        ("Announcement", {"fields": ("announcement", "announced_until")}),
        ("Who may join", {"fields": ("joining", "guests_welcome")}),
        ("Games", {"fields": ("featured", "dailies")}),
    )
    radio_fields = {"joining": admin.VERTICAL}

    def logo(self, site: Site) -> str:
        return format_html('<img src="{}" alt="The logo" width="64" height="64">', site.logo_url)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Site | None = None) -> bool:
        return self.has_change_permission(request)  # the form has no read-only version

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:site_site_change", Site.objects.get_or_create()[0].pk)

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # The server has read only the start of such a body, so the later fields would seem empty.
        if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_FILE_BYTES:
            self.message_user(request, f"Nothing was saved. {logos.TOO_HEAVY}", "error")
            return redirect(request.path)
        return super().change_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Site, form: SiteForm, change: bool) -> None:
        if form.cleaned_data["new_logo"] or form.cleaned_data["remove_logo"]:
            logos.set_logo(obj, form.cleaned_data["new_logo"])
        obj.save()

    def response_post_save_change(self, request: HttpRequest, obj: Site) -> Any:
        return redirect("admin:index")


@admin.register(Page)
class PageAdmin(admin.ModelAdmin[Page]):
    list_display = ("title", "slug", "is_published", "position")
    prepopulated_fields = {"slug": ("title",)}

    def view_on_site(self, page: Page) -> str:
        return page.get_absolute_url()

    def save_model(self, request: HttpRequest, obj: Page, form: Any, change: bool) -> None:
        obj.site, _ = Site.objects.get_or_create()
        obj.save()


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    fields = ("label", "most_uses", "last_day")
    ordering = ("-created_at",)
    actions = ("revoke",)
    view_on_site = False

    def get_list_display(self, request: HttpRequest) -> Any:
        def link(invitation: Invitation) -> str:
            url = link_to(request, invitation.get_absolute_url())
            return format_html('<code class="selectable">{}</code>', url)

        return ("label", link, "works", "uses", "most_uses", "last_day")

    @admin.display(boolean=True)
    def works(self, invitation: Invitation) -> bool:
        return invitation.works

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.save(update_fields=self.fields if change else None)  # someone may be using it just now
        if read_site().joining != Site.Joining.INVITATION:
            advice = "Invitations count only while joining is by invitation. Choose it in Settings."
            self.message_user(request, advice, "warning")

    @admin.action(description="Revoke", permissions=["change"])
    def revoke(self, request: HttpRequest, invitations: QuerySet[Invitation]) -> None:
        for invitation in invitations:
            self.log_change(request, invitation, "Revoked")
        self.message_user(request, f"Revoked: {invitations.update(is_revoked=True)}.")
