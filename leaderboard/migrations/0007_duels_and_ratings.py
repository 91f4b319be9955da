import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import solitaire.api.values


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0006_tournaments"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Duel",
            fields=[
                (
                    "contest_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="leaderboard.contest",
                    ),
                ),
                (
                    "mode",
                    models.CharField(choices=[("live", "Live"), ("turns", "Turns")], max_length=5),
                ),
                ("seconds", models.PositiveIntegerField(help_text="The time limit.")),
                (
                    "counting_until",
                    models.DateTimeField(help_text="A live one's countdown.", null=True),
                ),
                (
                    "unanswered",
                    models.BooleanField(default=False, help_text="Its first game is over."),
                ),
                (
                    "ghost",
                    models.JSONField(
                        default=list,
                        help_text="The first game's seconds, cleared, revealed and moves, as it went.",
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="Rises with every change."),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("unanswered", True)),
                        fields=["unanswered"],
                        name="to_answer",
                    ),
                    models.Index(
                        condition=models.Q(("counting_until__isnull", False)),
                        fields=["counting_until"],
                        name="counting_down",
                    ),
                ],
            },
            bases=("leaderboard.contest",),
        ),
        migrations.CreateModel(
            name="Bout",
            fields=[
                (
                    "contest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="bout",
                        serialize=False,
                        to="leaderboard.contest",
                    ),
                ),
                ("variant", models.CharField(max_length=40)),
                ("ended_at", models.DateTimeField()),
                (
                    "stale",
                    models.BooleanField(
                        default=True, help_text="It is new, or a result has changed."
                    ),
                ),
                (
                    "turn",
                    models.BigIntegerField(
                        help_text="Given when it is first rated.", null=True, unique=True
                    ),
                ),
                (
                    "meetings",
                    models.PositiveIntegerField(
                        default=0, help_text="Of these two, shortly before."
                    ),
                ),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("stale", True)), fields=["ended_at"], name="to_rate"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=40)),
                ("rating", models.FloatField()),
                ("deviation", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("evidence", models.FloatField()),
                ("played_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["variant", "-rating"], name="leaderboard_variant_25e4f3_idx"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "variant"), name="one_rating")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        db_index=True, default=solitaire.api.values.new_id, max_length=12
                    ),
                ),
                ("variant", models.CharField(max_length=40)),
                ("rating", models.FloatField(help_text="As the search began.")),
                (
                    "browser",
                    models.CharField(
                        blank=True, help_text="A keyed hash, until it is final.", max_length=32
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "duel",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="leaderboard.duel",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematches",
                        to="leaderboard.duel",
                    ),
                ),
                (
                    "rival",
                    models.ForeignKey(
                        help_text="For a rematch.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("duel", None)),
                        fields=("player",),
                        name="one_search_each",
                    )
                ],
            },
        ),
    ]
