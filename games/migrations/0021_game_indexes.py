from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0020_pauses")]

    operations = [
        migrations.AddIndex("game", models.Index(fields=["created_at"], name="by_start")),
        migrations.RemoveIndex("game", "by_contest"),
        migrations.AddIndex(
            "game", models.Index(fields=["contest", "created_at"], name="by_contest")
        ),
    ]
