from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0021_newest_seats")]
    operations = [
        migrations.AddField(
            "tournament",
            "who_knew",
            models.JSONField(
                null=True, help_text="Who knew a chosen deal, if its club has closed."
            ),
        )
    ]
