"""Players' own games, with a trigger that refuses to change their rules.

SQLite drops a table's triggers when a migration alters the table. Any such migration must `lock`
it again.
"""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.variants.models

REFUSAL = "'The rules of a game never change'"

LOCK = {
    "sqlite": [
        f"CREATE TRIGGER games_invention_fixed BEFORE UPDATE ON games_invention WHEN NEW.definition IS NOT OLD.definition OR NEW.id IS NOT OLD.id BEGIN SELECT RAISE(ABORT, {REFUSAL}); END",
    ],
    "postgresql": [
        f"""
        CREATE FUNCTION games_invention_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION {REFUSAL} USING ERRCODE = 'integrity_constraint_violation';
        END $$
        """,
        "CREATE TRIGGER games_invention_fixed BEFORE UPDATE ON games_invention FOR EACH ROW WHEN (NEW.definition IS DISTINCT FROM OLD.definition OR NEW.id IS DISTINCT FROM OLD.id) EXECUTE FUNCTION games_invention_refuse()",
    ],
}
UNLOCK = {
    "sqlite": "DROP TRIGGER games_invention_fixed",
    "postgresql": "DROP FUNCTION games_invention_refuse CASCADE",
}


def lock(apps: Any, editor: Any) -> None:
    for statement in LOCK[editor.connection.vendor]:
        editor.execute(statement)


def unlock(apps: Any, editor: Any) -> None:
    editor.execute(UNLOCK[editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_puzzle_steps"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                ("variant", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "served_at",
                    models.DateTimeField(help_text="When its last slice began.", null=True),
                ),
                ("finished", models.BooleanField(default=False)),
                ("progress", models.FloatField(default=0)),
                ("seconds", models.FloatField(default=0, help_text="Of CPU.")),
                ("won", models.PositiveIntegerField(default=0)),
                ("lost", models.PositiveIntegerField(default=0)),
                ("unknown", models.PositiveIntegerField(default=0)),
                ("fair_wins", models.PositiveIntegerField(default=0)),
                (
                    "lengths",
                    models.JSONField(
                        default=list, help_text="The moves of each win that needed any."
                    ),
                ),
                (
                    "asked_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invention",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.variants.models.new_invention_id,
                        max_length=40,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("definition", models.JSONField()),
                (
                    "imported",
                    models.BooleanField(default=False, help_text="Its owner brought it in a file."),
                ),
                (
                    "digest",
                    models.CharField(
                        help_text="Of its name and rules, to know a repeat.", max_length=64
                    ),
                ),
                ("based_on", models.CharField(blank=True, max_length=40)),
                ("same_as", models.CharField(blank=True, max_length=40)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("listed", models.BooleanField(default=False, verbose_name="in the catalogue")),
                ("has_daily", models.BooleanField(default=False)),
                ("name_hidden", models.BooleanField(default=False)),
                (
                    "removed",
                    models.BooleanField(
                        default=False, help_text="Its author left before any game of it."
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="inventions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "baseline",
                    models.ForeignKey(
                        help_text="The review of the game it came from.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.review",
                    ),
                ),
                (
                    "review",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.review",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("finished", False)), fields=["asked_by"], name="to_review"
            ),
        ),
        migrations.AddIndex(
            model_name="invention",
            index=models.Index(
                condition=models.Q(("listed", True)), fields=["created_at"], name="listed"
            ),
        ),
        migrations.AddConstraint(
            model_name="invention",
            constraint=models.UniqueConstraint(fields=("owner", "digest"), name="invented_once"),
        ),
        migrations.RunPython(lock, unlock),
    ]
