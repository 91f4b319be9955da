from django.apps.registry import Apps
from django.db import migrations


def hide_names(apps: Apps, editor: object) -> None:
    games = apps.get_model("games", "Game").objects.exclude(played_by="")
    for player in apps.get_model("accounts", "Player").objects.exclude(name_before_ban=None):
        games.filter(played_by=player.name_before_ban).update(played_by=player.username)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_games_of_clubs"), ("accounts", "0007_hide_banned_names")]
    operations = [migrations.RunPython(hide_names, migrations.RunPython.noop)]
