import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import solitaire.api.values


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0005_co_organisers_and_public_races"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="ruling",
            name="by_organiser",
            field=models.BooleanField(default=False, help_text="Of a club or an event."),
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=solitaire.api.values.new_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "scoring",
                    models.CharField(choices=[("moves", "Moves"), ("time", "Time")], max_length=5),
                ),
                (
                    "seconds",
                    models.PositiveIntegerField(help_text="The limit for each round.", null=True),
                ),
                ("undo", models.BooleanField()),
                (
                    "entry",
                    models.CharField(
                        choices=[("link", "Link"), ("public", "Public"), ("club", "Club")],
                        max_length=6,
                    ),
                ),
                ("bots", models.BooleanField(help_text="Whether bots may enter.")),
                ("finalised_at", models.DateTimeField(null=True)),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="Rises with every change."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="leaderboard.club",
                    ),
                ),
                (
                    "co_organisers",
                    models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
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
                ("number", models.PositiveSmallIntegerField(help_text="From 1.")),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("winnable", "Winnable"),
                            ("unwinnable", "Unwinnable"),
                            ("unknown", "Unknown"),
                        ],
                        default="winnable",
                        max_length=10,
                    ),
                ),
                (
                    "chosen_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="leaderboard.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name": "tournament",
                "ordering": ("number",),
            },
            bases=("leaderboard.contest",),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("entered", "Entered"),
                            ("left", "Left"),
                            ("removed", "Removed"),
                            ("disqualified", "Disqualified"),
                        ],
                        default="entered",
                        max_length=12,
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        blank=True, help_text="The organiser's, for them.", max_length=500
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "score",
                    models.CharField(
                        blank=True, help_text="Lower is better; empty if unranked.", max_length=22
                    ),
                ),
                ("results", models.JSONField(default=list)),
                ("changes", models.PositiveIntegerField(default=0)),
                ("changes_counted", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="leaderboard.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["entry", "ends_at"], name="leaderboard_entry_9fb863_idx"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("verdict", "pending")), fields=["verdict"], name="to_solve"
            ),
        ),
        migrations.AddIndex(
            model_name="entrant",
            index=models.Index(
                fields=["tournament", "score", "id"], name="leaderboard_tournam_a0e6cb_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entrant",
            index=models.Index(
                condition=models.Q(("changes__gt", models.F("changes_counted"))),
                fields=["tournament"],
                name="to_score",
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "player"), name="entered_once"
            ),
        ),
    ]
