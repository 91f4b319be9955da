import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

COPY = """
INSERT INTO games_localanimation (game_id, language, asked_by_id, gif, size, created_at)
SELECT game_id, 'en', asked_by_id, gif, size, created_at FROM games_animation
"""


class Migration(migrations.Migration):
    """The game was the table's key, so the rows move to a new table."""

    dependencies = [
        ("games", "0021_game_indexes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="LocalAnimation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="animations",
                        to="games.game",
                    ),
                ),
                ("language", models.CharField(help_text="Of its caption.", max_length=10)),
                (
                    "asked_by",
                    models.ForeignKey(
                        help_text="While pending.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("gif", models.BinaryField(default=b"")),
                (
                    "size",
                    models.PositiveIntegerField(help_text="In bytes, once it is made.", null=True),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "language"), name="animated_once")
                ]
            },
        ),
        migrations.RunSQL(COPY, migrations.RunSQL.noop),
        migrations.DeleteModel("Animation"),
        migrations.RenameModel("LocalAnimation", "Animation"),
    ]
