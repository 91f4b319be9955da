import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0004_fair_and_fastest_boards"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="membership",
            name="barred",
            field=models.BooleanField(
                default=False, help_text="It has ended, and they may not rejoin."
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="co_organiser",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="away_host",
            field=models.ForeignKey(
                help_text="Is the host again on coming back.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="race",
            name="public",
            field=models.BooleanField(default=False, help_text="Its lobby is listed for everyone."),
        ),
        migrations.AddField(
            model_name="race",
            name="removed",
            field=models.ManyToManyField(
                help_text="The host has sent them away.",
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("public", True), ("started", False)),
                fields=["created_at"],
                name="public_lobbies",
            ),
        ),
    ]
