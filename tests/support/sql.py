"""A server's database, reached without any of the server's code."""

import sqlite3
from contextlib import closing

import psycopg


def query(server, statement):
    url = server.environment.get("DATABASE_URL")
    connection = psycopg.connect(url) if url else sqlite3.connect(server.folder / "db.sqlite3")
    with closing(connection), connection:
        return connection.execute(statement).fetchall()
