"""Finding one row, for the few queries that nearly every request makes.

The ORM takes several times as long to write such a query as the database takes to answer it. A
lookup has the ORM write it once.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)


class Lookup(Generic[M]):
    """`model.objects.select_related(*related)`, searched by some `keys` that are unique together.

    Their values are text or whole numbers, which every database takes as they are.
    """

    def __init__(self, model: type[M], *keys: str, related: Sequence[str] = ()) -> None:
        self._model, self._keys = model, keys
        self._related: list[Any] = [model._meta.get_field(name) for name in related]

    def __call__(self, *keys: str | int) -> M | None:
        sql, compiler, converters = self._written
        with connection.cursor() as cursor:
            cursor.execute(sql, keys)
            rows = cursor.fetchall()
        for row in compiler.apply_converters(rows, converters):
            values = iter(row)
            found = _next_row(self._model, values)
            for field in self._related:
                other = _next_row(field.related_model, values)
                field.set_cached_value(found, None if other.pk is None else other)
            return found
        return None

    @cached_property
    def _written(self) -> tuple[str, Any, Any]:
        columns = _columns(self._model)
        for field in self._related:
            columns += [f"{field.name}__{column}" for column in _columns(field.related_model)]
        rows = self._model._default_manager.all()
        for key in self._keys:
            rows = rows.filter(**{key: RawSQL("%s", [None])})
        compiler = rows.values_list(*columns).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _ = compiler.as_sql()
        return sql, compiler, compiler.get_converters([column for column, *_ in compiler.select])


def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def _next_row(model: type[M], values: Iterator[Any]) -> M:
    columns = _columns(model)
    return model.from_db(DEFAULT_DB_ALIAS, columns, list(islice(values, len(columns))))
