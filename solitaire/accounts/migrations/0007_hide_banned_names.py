import secrets

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def hide_names(apps: Apps, editor: object) -> None:
    players = apps.get_model("accounts", "Player").objects
    for player in players.filter(is_banned=True, deleted_at=None):
        player.username, player.name_before_ban = f"banned-{secrets.token_hex(6)}", player.username
        player.save(update_fields=["username", "name_before_ban"])


def show_names(apps: Apps, editor: object) -> None:
    hidden = apps.get_model("accounts", "Player").objects.exclude(name_before_ban=None)
    hidden.update(username=F("name_before_ban"), name_before_ban=None)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_names_of_banned_players_and_spent_codes")]
    operations = [migrations.RunPython(hide_names, show_names)]
