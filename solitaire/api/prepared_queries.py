"""Queries that are written once, for the few that the busiest requests make.

The ORM takes several times as long to write such a query as the database takes to answer it.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, Field, Model, QuerySet

M = TypeVar("M", bound=Model)
Value = str | int | date


class Slot(Expression):
    """Stands in a prepared query for one of the values that it will be called with."""

    def __init__(self, place: int) -> None:
        super().__init__(Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[tuple[Any, ...]]]:
    """Turns a function that returns a `values_list` into one that returns its rows, as tuples.

    `build` runs only once, with a `Slot` for each argument. So whatever may change must be an
    argument, and that includes the time. Give a row's key in place of the row, and never None.
    """

    @cache
    def written(slots: int) -> tuple[str, Any, Any, Any]:
        compiler = build(*map(Slot, range(slots))).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        return sql, params, compiler, converters

    def run(*values: Value) -> list[tuple[Any, ...]]:
        sql, params, compiler, converters = written(len(values))
        filled = [_adapted(values[p.place]) if isinstance(p, Slot) else p for p in params]
        with connection.cursor() as cursor:
            cursor.execute(sql, filled)
            rows = cursor.fetchall()
        return list(map(tuple, compiler.apply_converters(rows, converters)))

    return run


class Lookup(Generic[M]):
    """`model.objects.select_related(*related)`, searched by `keys` that are unique together."""

    def __init__(self, model: type[M], *keys: str, related: Sequence[str] = ()) -> None:
        self._model, self._keys = model, keys
        self._related: list[Any] = [model._meta.get_field(name) for name in related]
        self._rows = prepared(self._query)

    def __call__(self, *keys: Value) -> M | None:
        for row in self._rows(*keys):
            values = iter(row)
            found = _next_row(self._model, values)
            for field in self._related:
                other = _next_row(field.related_model, values)
                field.set_cached_value(found, None if other.pk is None else other)
            return found
        return None

    def _query(self, *slots: Slot) -> QuerySet[M, Any]:
        columns = _columns(self._model)
        for field in self._related:
            columns += [f"{field.name}__{column}" for column in _columns(field.related_model)]
        keys = dict(zip(self._keys, slots, strict=True))
        return self._model._default_manager.filter(**keys).values_list(*columns)


def _adapted(value: Value) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return connection.ops.adapt_datefield_value(value) if isinstance(value, date) else value


def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def _next_row(model: type[M], values: Iterator[Any]) -> M:
    columns = _columns(model)
    return model.from_db(DEFAULT_DB_ALIAS, columns, list(islice(values, len(columns))))
