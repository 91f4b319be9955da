import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import solitaire.api.values


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_snapshots_and_turns"),
        ("leaderboard", "0002_boards_of_any_contest"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Case",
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
                (
                    "line",
                    models.CharField(
                        blank=True, db_index=True, help_text="A keyed hash.", max_length=32
                    ),
                ),
                ("no_hesitation", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "raised_at",
                    models.DateTimeField(
                        help_text="By its flags, or its latest report.", null=True
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "verdict",
                    models.CharField(
                        choices=[("cleared", "Cleared"), ("disqualified", "Disqualified")],
                        max_length=12,
                    ),
                ),
                (
                    "reason",
                    models.CharField(blank=True, help_text="The player sees it.", max_length=500),
                ),
                (
                    "stands",
                    models.BooleanField(
                        default=True, help_text="Until the next ruling replaces it."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Visit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(blank=True, max_length=32)),
                ("address", models.CharField(max_length=32)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="row",
            name="leaderboard_board_i_f7f578_idx",
        ),
        migrations.AddField(
            model_name="attempt",
            name="excused",
            field=models.BooleanField(
                default=False, help_text="A moderator has cleared its flags."
            ),
        ),
        migrations.AddField(
            model_name="attempt",
            name="flags",
            field=models.JSONField(
                help_text="What fair play's checks found. Empty if they were not made.", null=True
            ),
        ),
        migrations.AddField(
            model_name="board",
            name="set_aside",
            field=models.PositiveIntegerField(default=0, help_text="Rows that `total` leaves out."),
        ),
        migrations.AddField(
            model_name="row",
            name="flags",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="row",
            name="set_aside",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="board",
            name="name",
            field=models.CharField(
                choices=[
                    ("ranked", "Ranked"),
                    ("bots", "Bots"),
                    ("shortest", "Shortest"),
                    ("fair", "Fair"),
                    ("fastest", "Fastest"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddIndex(
            model_name="row",
            index=models.Index(
                fields=["board", "score", "set_aside"], name="leaderboard_board_i_a848ab_idx"
            ),
        ),
        migrations.AddField(
            model_name="case",
            name="attempt",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="case",
                to="leaderboard.attempt",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="case",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports",
                to="leaderboard.case",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="sender",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="case",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rulings",
                to="leaderboard.case",
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="club",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rulings",
                to="leaderboard.club",
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="moderator",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="visit",
            name="contest",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="visits",
                to="leaderboard.contest",
            ),
        ),
        migrations.AddField(
            model_name="visit",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(
                condition=models.Q(("raised_at__isnull", False)),
                fields=["raised_at"],
                name="raised",
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("case", "sender"), name="reported_once"),
        ),
        migrations.AddIndex(
            model_name="visit",
            index=models.Index(
                fields=["contest", "browser"], name="leaderboard_contest_4a9e0a_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="visit",
            index=models.Index(
                fields=["contest", "address"], name="leaderboard_contest_c74152_idx"
            ),
        ),
    ]
