"""Sites to back up and restore, on either kind of database, and what each holds."""

import json
import secrets
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import psycopg

from tests.release import saved_database
from tests.support.server import PENSDOWN, Process, Server, environment, free_port, run_pensdown
from wordlists.lists.loading import _digest
from wordlists.lists.shipped import DATA_DIR, lists_in


class Site:
    def run(self, *arguments):
        return run_pensdown(*arguments, **self.env)

    def succeed(self, *arguments):
        result = self.run(*arguments)
        assert result.returncode == 0, result.stderr
        return result.stderr

    def refuse(self, *arguments):
        result = self.run(*arguments)
        assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
        return result.stderr.splitlines()[-1]

    def contents(self):
        """Every table, read by the database's own driver. Sessions are signed anew, so differ."""
        found = {name: self.rows(name) for (name,) in self.query(self.TABLES)}
        del found["django_migrations"]
        for session in found["django_session"]:
            del session["session_data"]
        return {name: sorted(rows, key=_primary_key) for name, rows in found.items()}


class Embedded(Site):
    TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'sqlite_sequence'"

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder, self.env = folder, {"PENSDOWN_DATA_DIR": folder}

    def server(self):
        return Server(self.folder)

    def query(self, sql):
        with closing(sqlite3.connect(self.folder / "pensdown.sqlite3")) as database, database:
            return database.execute(sql).fetchall()

    def rows(self, table):
        [(sql,)] = self.query(f"SELECT sql FROM sqlite_master WHERE name = '{table}'")
        columns = self.query(f"SELECT name, type FROM pragma_table_info('{table}')")
        return [
            {
                name: _as_in_postgresql(value, kind, f'JSON_VALID("{name}")' in sql)
                for (name, kind), value in zip(columns, row, strict=True)
            }
            for row in self.query(f"SELECT * FROM {table}")
        ]


class OnPostgresql(Site):
    """A new database in the stack's server, and a secret key of its own."""

    TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"

    def __init__(self, stack):
        name = f"site_{secrets.token_hex(4)}"
        stack.query(f"CREATE DATABASE {name}")
        self.url = stack.env["DATABASE_URL"].removesuffix("pensdown") + name
        self.env = stack.env | {
            "DATABASE_URL": self.url,
            "PENSDOWN_SECRET_KEY": secrets.token_hex(32),
        }

    def server(self):
        port = free_port()
        web = Process([PENSDOWN, "serve", "--port", port], environment(**self.env), "is ready")
        web.url = f"http://127.0.0.1:{port}"
        return web

    def query(self, sql, **options):
        with psycopg.connect(self.url, **options) as database:
            cursor = database.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def rows(self, table):
        return self.query(f"SELECT * FROM {table}", row_factory=psycopg.rows.dict_row)


def _as_in_postgresql(value, kind, is_json):
    if value is not None and kind == "datetime":
        return datetime.fromisoformat(value).replace(tzinfo=UTC)
    if kind == "date":
        return date.fromisoformat(value)
    return json.loads(value) if value is not None and is_json else value


def _primary_key(row):
    return next(row[name] for name in ("id", "slug", "session_key") if name in row)


def saved_site(folder, release="0.1.0"):
    """The site of a release, not yet migrated. Its lists count as loaded, to keep it small."""
    site = Embedded(folder)
    site.facts = saved_database.restore(saved_database.SAVED / release, folder)
    rows = [(*its_list, _digest(files)) for its_list, files in lists_in(DATA_DIR).items()]
    values = ", ".join(map(repr, rows))
    site.query(f"INSERT INTO wordlists_loadedlist (language, category, digest) VALUES {values}")
    return site
