from typing import Any

from django.db import migrations, models


def have_them_replayed(apps: Any, editor: Any) -> None:
    """The job then plays each game's bouts from the first, which gives them their priors."""
    apps.get_model("leaderboard", "Bout").objects.update(stale=True)


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0018_languages")]
    operations = [
        migrations.AddIndex("solution", models.Index(fields=["created_at"], name="by_arrival")),
        migrations.AddField("bout", "priors", models.JSONField(default=list)),
        migrations.RunPython(have_them_replayed, migrations.RunPython.noop),
    ]
