"""Packed logs, and triggers that let an event go only once its log is packed.

SQLite drops a table's triggers when a migration alters the table. Any migration that alters either
of these must `unlock` them first, and `lock` them again.
"""

from importlib import import_module
from typing import Any

import django.db.models.deletion
from django.db import migrations, models

before = import_module("games.migrations.0002_append_only")

REFUSAL = "'The event log is append-only'"
PACKED = "EXISTS (SELECT 1 FROM games_packedlog WHERE game_id = NEW.game_id)"
NO_COPY = (
    "NOT EXISTS (SELECT 1 FROM games_packedlog WHERE game_id = OLD.game_id AND last_seq >= OLD.seq)"
)

# Each trigger's name, its moment and table, and when it refuses. The insert is checked afterwards,
# since it may have waited for the very transaction that packed its game.
TRIGGERS = {
    "games_event_no_update": ("BEFORE UPDATE ON games_event", "true"),
    "games_event_no_delete": ("BEFORE DELETE ON games_event", NO_COPY),
    "games_event_not_packed": ("AFTER INSERT ON games_event", PACKED),
    "games_packedlog_no_update": ("BEFORE UPDATE ON games_packedlog", "true"),
    "games_packedlog_no_delete": ("BEFORE DELETE ON games_packedlog", "true"),
}
TRUNCATIONS = {
    f"{table}_no_truncate": (f"BEFORE TRUNCATE ON {table}", f"EXISTS (SELECT FROM {table})")
    for table in ("games_event", "games_packedlog")
}


def lock(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "sqlite":
        for name, (moment, condition) in TRIGGERS.items():
            refusal = f"BEGIN SELECT RAISE(ABORT, {REFUSAL}); END"
            editor.execute(f"CREATE TRIGGER {name} {moment} WHEN {condition} {refusal}")
        return
    for name, (moment, condition) in (TRIGGERS | TRUNCATIONS).items():
        editor.execute(f"""
            CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                IF {condition} THEN
                    RAISE EXCEPTION {REFUSAL} USING ERRCODE = 'integrity_constraint_violation';
                END IF;
                RETURN OLD;
            END $$
        """)
        each = "ROW" if name in TRIGGERS else "STATEMENT"
        editor.execute(f"CREATE TRIGGER {name} {moment} FOR EACH {each} EXECUTE FUNCTION {name}()")


def unlock(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "sqlite":
        for name in TRIGGERS:
            editor.execute(f"DROP TRIGGER {name}")
        return
    for name in TRIGGERS | TRUNCATIONS:
        editor.execute(f"DROP FUNCTION {name} CASCADE")


class Migration(migrations.Migration):
    dependencies = [("games", "0018_inventions")]
    operations = [
        migrations.AddField("game", "packed_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddIndex(
            "game",
            models.Index(
                condition=models.Q(ended_at__isnull=False, packed_at=None, sealed=False),
                fields=["ended_at"],
                name="to_pack",
            ),
        ),
        migrations.CreateModel(
            name="PackedLog",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("events", models.BinaryField()),
                ("last_seq", models.PositiveIntegerField()),
                ("first_move_at", models.DateTimeField(null=True)),
                ("layout_digest", models.BigIntegerField()),
            ],
        ),
        migrations.RunPython(before.unlock, before.lock),
        migrations.RunPython(lock, unlock),
    ]
