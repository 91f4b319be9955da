"""Triggers that refuse to change or remove an event.

SQLite drops a table's triggers when a migration alters the table. Any such migration must `lock`
it again.
"""

from typing import Any

from django.db import migrations

REFUSAL = "'The event log is append-only'"

LOCK = {
    "sqlite": [
        f"CREATE TRIGGER games_event_no_update BEFORE UPDATE ON games_event BEGIN SELECT RAISE(ABORT, {REFUSAL}); END",
        f"CREATE TRIGGER games_event_no_delete BEFORE DELETE ON games_event BEGIN SELECT RAISE(ABORT, {REFUSAL}); END",
    ],
    "postgresql": [
        f"""
        CREATE FUNCTION games_event_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF EXISTS (SELECT FROM games_event) THEN
                RAISE EXCEPTION {REFUSAL} USING ERRCODE = 'integrity_constraint_violation';
            END IF;
            RETURN NULL;
        END $$
        """,
        "CREATE TRIGGER games_event_no_change BEFORE UPDATE OR DELETE ON games_event FOR EACH ROW EXECUTE FUNCTION games_event_refuse()",
        "CREATE TRIGGER games_event_no_truncate BEFORE TRUNCATE ON games_event EXECUTE FUNCTION games_event_refuse()",
    ],
}
UNLOCK = {
    "sqlite": ["DROP TRIGGER games_event_no_update", "DROP TRIGGER games_event_no_delete"],
    "postgresql": ["DROP FUNCTION games_event_refuse CASCADE"],
}


def lock(apps: Any, editor: Any) -> None:
    for statement in LOCK[editor.connection.vendor]:
        editor.execute(statement)


def unlock(apps: Any, editor: Any) -> None:
    for statement in UNLOCK[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(lock, unlock)]
