"""The database's tables as any version left them, and the way from one version's to another's."""

from collections.abc import Set

from django.db import connection, transaction
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model


def known_migrations() -> set[str]:
    """This version's, by names such as `games.0001_initial`."""
    return set(map(".".join, MigrationLoader(None).graph.nodes))


def applied_migrations() -> set[str]:
    return _recorded() | _unrecorded()


def with_oauths_history(names: Set[str]) -> set[str]:
    """Version 0.2.0 made all the OAuth toolkit's tables in one migration, under the name of the
    toolkit's first. That one stands for the 22 that the toolkit had then."""
    toolkits = sorted(name for name in known_migrations() if name.startswith("oauth2_provider."))
    return {*names, *toolkits[:22]} if names & set(toolkits) == {toolkits[0]} else set(names)


def record_oauths_history() -> None:
    """So that Django takes a database of version 0.2.0 for what it is."""
    with transaction.atomic():
        for name in _unrecorded():
            MigrationRecorder(connection).record_applied(*name.split("."))


def tables() -> dict[str, type[Model]]:
    """Each table's model as the applied migrations describe it, which may not be today's."""
    loader, applied = MigrationLoader(None), applied_migrations()
    state = loader.project_state([key for key in loader.graph.nodes if ".".join(key) in applied])
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def migrate_to(wanted: Set[str]) -> None:
    """Backwards and forwards, until just these migrations are applied."""
    record_oauths_history()
    applied = applied_migrations()
    _run(applied - wanted, backwards=True)
    _run(wanted - applied, backwards=False)


def _recorded() -> set[str]:
    return set(map(".".join, MigrationRecorder(connection).applied_migrations()))


def _unrecorded() -> set[str]:
    """The toolkit's 13th migration makes this table. Without it, a migration was cut short."""
    is_whole = "oauth2_provider_devicegrant" in connection.introspection.table_names()
    return with_oauths_history(recorded := _recorded()) - recorded if is_whole else set()


def _run(names: Set[str], *, backwards: bool) -> None:
    executor = MigrationExecutor(connection, _check_constraints)
    leaves = executor.loader.graph.leaf_nodes()
    history = executor.migration_plan(leaves, clean_start=True)
    plan = [(migration, backwards) for migration, _ in history if str(migration) in names]
    if plan:
        executor.migrate(leaves, plan[::-1] if backwards else plan)


def _check_constraints(
    action: str, migration: Migration | None = None, fake: bool | None = None
) -> None:
    """In place of each migration's commit: PostgreSQL alters no table that has checks pending."""
    if action in ("apply_success", "unapply_success") and connection.vendor == "postgresql":
        connection.check_constraints()
