from django.db import migrations, models

TYPES = ("dealt", "moved", "undone", "resigned", "expired", "hinted", "paused", "resumed")


class Migration(migrations.Migration):
    dependencies = [("games", "0019_packed_logs")]

    operations = [
        migrations.AddField("game", "paused_seconds", models.FloatField(db_default=0, default=0)),
        # Choices are not in the database, so the table of events and its triggers are not touched.
        migrations.AlterField(
            "event",
            "type",
            models.CharField(choices=[(type, type.capitalize()) for type in TYPES], max_length=12),
        ),
    ]
