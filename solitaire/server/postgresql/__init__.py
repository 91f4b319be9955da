"""Django's PostgreSQL backend, made to ride out a restart, and to work behind PgBouncer."""
