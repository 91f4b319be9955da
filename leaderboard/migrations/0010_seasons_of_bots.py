from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def recount_seasons_with_bots(apps: Apps, editor: object) -> None:
    played = apps.get_model("leaderboard", "Daily").objects.filter(
        day__gte=models.OuterRef("first_day"),
        day__lte=models.OuterRef("last_day"),
        finalised_at__isnull=False,
        boards__name="bots",
        boards__rows__isnull=False,
    )
    seasons = apps.get_model("leaderboard", "Season").objects.filter(models.Exists(played))
    seasons.update(changes=models.F("changes") + 1)


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0009_dates_of_races_and_heirs_of_clubs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="standing",
            name="one_standing",
        ),
        migrations.RemoveIndex(
            model_name="standing",
            name="leaderboard_season__664f41_idx",
        ),
        migrations.AddField(
            model_name="standing",
            name="bots",
            field=models.BooleanField(
                default=False, help_text="In the bots' table, not the people's."
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["season", "bots", "rank", "player"], name="leaderboard_season__59cfa1_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("season", "player", "bots"), name="one_standing"
            ),
        ),
        migrations.RunPython(recount_seasons_with_bots, migrations.RunPython.noop),
    ]
