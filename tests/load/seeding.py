"""Rows put into a site's database before the measuring starts. Import it once Django is set up."""

from django.conf import settings
from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from game.models import CategoryScore, Participant, PlayedAnswer, PlayedMatch, PlayedRound

SEATS, ROUNDS, COLUMNS = 6, 3, 5
BOXES = SEATS * COLUMNS
CATEGORY = "'animal'"


def hosts(count):
    """The cookies of new accounts. Signing up would take half a second each, to hash a password."""
    for number in range(count):
        browser = Client()
        browser.force_login(User.objects.create_user(f"host{number}"))
        yield {settings.SESSION_COOKIE_NAME: browser.session.session_key}


def finished_matches(count):
    """With all their rows. Each table's are numbered from n = 0, which gives the keys."""
    now = "CURRENT_TIMESTAMP"
    ended = {"started_at": now, "ended_at": now, "status": "'finished'"}
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":  # Checking the keys would take minutes.
            _run("SET LOCAL session_replication_role = replica")
        _fill(PlayedMatch, count, number="1", options="'{}'", token="'t' || n", **ended)
        _fill(Participant, count * SEATS, match=f"n / {SEATS} + 1", seat=f"n % {SEATS}")
        _fill(PlayedRound, count * ROUNDS, match=f"n / {ROUNDS} + 1", number=f"n % {ROUNDS}")
        scorer = f"n / {COLUMNS} + 1"
        _fill(CategoryScore, count * BOXES, participant=scorer, category=CATEGORY, points="10")
        _fill(
            PlayedAnswer,
            count * ROUNDS * BOXES,
            round=f"n / {BOXES} + 1",
            participant=f"n / {ROUNDS * BOXES} * {SEATS} + n % {SEATS} + 1",
            column=f"n % {COLUMNS}",
            category=CATEGORY,
            text="'Word' || n % 5000",
            plausible="true",
            listed="true",
            points="10",
        )
    if connection.vendor == "postgresql":  # As it would have done by itself, over the years.
        _run("VACUUM ANALYZE")
        _run("CHECKPOINT")


def _fill(model, count, **values):
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    row = ", ".join(values.get(field.name) or _default(field) for field in fields)
    _run(
        f"WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted "
        f"WHERE n + 1 < {count}) "
        f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {row} FROM counted"
    )


def _default(field):
    value = field.get_default()
    if value is None:
        return "NULL"
    return str(value) if isinstance(value, int) else f"'{value}'"


def _run(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
