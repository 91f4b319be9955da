from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from solitaire.api.problems import Invalid

from . import name_claims
from .admin_base import Record
from .models import Player
from .name_spelling import normalised
from .players import delete_account, set_banned


class NameForm(forms.Form):
    name = forms.CharField(label="New name", max_length=100)

    def clean_name(self) -> str:
        return normalised(self.cleaned_data["name"])


@admin.register(Player)
class PlayerAdmin(Record):
    list_display = (
        "username",
        "name_before_ban",
        "registered_at",
        "is_bot",
        "is_banned",
        "is_staff",
    )
    list_filter = ("is_banned", "is_bot", "is_staff")
    search_fields = ("username", "name_before_ban", "name_key")
    readonly_fields = (
        "username",
        "created_at",
        "registered_at",
        "is_bot",
        "is_banned",
        "name_before_ban",
        "has_recovery_code",
        "email_confirmed",
    )
    fields = (*readonly_fields, "is_staff", "groups")
    actions = ("ban", "unban", "rename", "erase")

    @admin.display(boolean=True)
    def has_recovery_code(self, player: Player) -> bool:
        return hasattr(player, "recovery_code")

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.is_superuser  # the form appoints staff

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_staff"])

    @admin.action(description="Ban, and take off the boards", permissions=["moderate"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        if players.filter(is_superuser=True).exists():
            self.message_user(request, "A superuser cannot be banned.", "warning")
        self._set_banned(request, players.filter(is_superuser=False), True)

    @admin.action(description="Lift the ban", permissions=["moderate"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_banned(request, players, False)

    @admin.action(description="Change this player's name", permissions=["moderate"])
    def rename(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        allowed = players.filter(deleted_at=None, registered_at__isnull=False)
        if not request.user.is_superuser:
            allowed = allowed.filter(is_superuser=False)
        if len(allowed[:2]) != 1:
            self.message_user(request, "Choose one registered player.", "warning")
            return None
        player, form = allowed.get(), NameForm(request.POST if "name" in request.POST else None)
        if form.is_valid():
            try:
                name_claims.rename(player, form.cleaned_data["name"], by_moderator=True)
            except Invalid as refusal:
                form.add_error("name", refusal.extra["fields"]["username"])
            else:
                self.log_change(request, player, "Renamed")
                self.message_user(request, f"The name is now {form.cleaned_data['name']}.")
                return None
        context = {**self.admin_site.each_context(request), "player": player, "form": form}
        return render(request, "accounts/rename.html", context | {"title": "Change a name"})

    @admin.action(description="Erase these banned accounts", permissions=["moderate"])
    def erase(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        """A banned player cannot sign in to delete their own account."""
        banned = players.filter(is_banned=True, deleted_at=None)
        if not banned:
            self.message_user(request, "Only a banned account can be erased here.", "warning")
        elif "confirmed" not in request.POST:
            context = {**self.admin_site.each_context(request), "players": banned}
            return render(request, "accounts/erase.html", context | {"title": "Erase for good?"})
        else:
            for player in banned:
                delete_account(player)
                self.log_change(request, player, "Erased")
            self.message_user(request, f"Erased: {len(banned)}.")
        return None

    def _set_banned(self, request: HttpRequest, players: QuerySet[Player], banned: bool) -> None:
        done = "Banned" if banned else "Ban lifted"
        for player in players:
            set_banned(player, banned)
            self.log_change(request, player, done)
        self.message_user(request, f"{done}: {len(players)}.")
