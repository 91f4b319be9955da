from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0020_next_bouts")]
    operations = [
        migrations.AddIndex(
            "seat", models.Index(fields=["player", "-created_at", "-id"], name="newest_seats")
        ),
        migrations.AlterField(
            "seat",
            "player",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats", db_index=False
            ),
        ),
    ]
