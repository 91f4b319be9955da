"""The name that a deleted account's results are kept under, and what people read instead."""

from solitaire.api.values import new_id

_DELETED = "deleted-"


def deleted_name() -> str:
    return _DELETED + new_id().lower()


def is_deleted(name: str) -> bool:
    return name.lower().startswith(_DELETED)


def shown_name(name: str) -> str:
    return "deleted account" if is_deleted(name) else name
