from typing import Any

from celery import current_task
from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    """Left alone, the pool makes every caller wait out its timeout while the database is down,
    says nothing of the cause, and afterwards hands out its dead connections one by one.
    CONN_HEALTH_CHECKS finds those, but pauses longer after each, so requests still time out."""

    answering = False  # shared by the threads of a process, like the pool

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if not DatabaseWrapper.answering:
            self.Database.connect(**conn_params).close()  # fails at once, and says why
        try:
            connection = self._live_connection(conn_params)
        except OperationalError:
            DatabaseWrapper.answering = False
            raise
        DatabaseWrapper.answering = True
        return connection

    def close_pool(self) -> None:
        """A prefork worker would close it around every task, while other threads still use it."""
        if not current_task:
            super().close_pool()

    def chunked_cursor(self) -> Any:
        """For `iterator()`. Behind PgBouncer, a cursor on the server ends with its transaction."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()

    def _live_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        try:
            self.pool.check_connection(connection)
        except OperationalError:
            self.pool.putconn(connection)
            self.pool.drain()  # whatever ended this one has ended the rest
            self.Database.connect(**conn_params).close()
            return super().get_new_connection(conn_params)
        return connection
