from django.apps.registry import Apps
from django.db import migrations, models


def date_races(apps: Apps, editor: object) -> None:
    apps.get_model("leaderboard", "Race").objects.update(created_at=models.F("joined_at"))


def pass_stranded_clubs_on(apps: Apps, editor: object) -> None:
    for club in apps.get_model("leaderboard", "Club").objects.filter(organiser__is_banned=True):
        members = club.memberships.filter(left_at=None, player__is_banned=False)
        if heir := members.order_by("joined_at", "pk").first():
            club.organiser_id = heir.player_id
            club.save(update_fields=["organiser"])


class Migration(migrations.Migration):
    """Apart from the new columns: PostgreSQL indexes no table that has checks pending."""

    dependencies = [("leaderboard", "0008_webhooks")]

    operations = [
        migrations.RunPython(date_races, migrations.RunPython.noop),
        migrations.RunPython(pass_stranded_clubs_on, migrations.RunPython.noop),
    ]
