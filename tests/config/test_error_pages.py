"""A database that really refuses, and a mistake in the code, as pages and /healthz show them."""

import logging
import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.conf import settings
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import path

from accounts.models import User
from config import logs, urls
from game.live.database import noting_outages

pytestmark = pytest.mark.django_db(transaction=True)
on_sqlite = [] if settings.ON_POSTGRESQL else ["full", "locked"]
CAUSES = {"read-only": "read", "full": "disk is full", "locked": "is locked"}


def run(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)


def write_to_session(request):
    request.session["noise"] = [hash(str(number)) for number in range(20_000)]
    return HttpResponse()


urlpatterns = [
    path("session/", write_to_session),
    path("misspelt/", lambda request: run("SELECT nothing_of_the_kind FROM accounts_user")),
    path("slip/", lambda request: 1 / 0),
    *urls.urlpatterns,
]
handler500 = urls.handler500


@contextmanager
def database_that_is(fault):
    connection.ensure_connection()
    held = connection.connection  # The code under test may give it back to the pool.
    try:
        if settings.ON_POSTGRESQL:
            run("SET default_transaction_read_only = on")
            yield
        elif fault == "locked":
            run("PRAGMA busy_timeout = 0")
            with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
                other.execute("BEGIN IMMEDIATE")
                yield
        else:
            run("VACUUM")  # No free page is left.
            run("PRAGMA max_page_count = 1" if fault == "full" else "PRAGMA query_only = on")
            yield
    finally:
        if settings.ON_POSTGRESQL:
            held.execute("RESET default_transaction_read_only")
        connection.close()


@pytest.fixture
def member(client, settings):
    settings.ROOT_URLCONF = __name__
    client.raise_request_exception = False
    client.force_login(User.objects.create_superuser("ann", language="tr"))
    client.get("/")
    return client


@pytest.mark.parametrize("fault", ["read-only", *on_sqlite])
def test_a_session_that_cannot_be_saved_is_a_503_with_its_cause(member, caplog, fault):
    with database_that_is(fault):
        page = member.get("/session/")
    assert (page.status_code, page["Retry-After"]) == (503, "10")
    assert '<html lang="tr"' in page.text
    [said] = caplog.records
    assert CAUSES[fault] in said.getMessage()
    assert said.exc_info is None
    assert member.get("/session/").status_code == 200


@pytest.mark.parametrize("fault", ["read-only", *on_sqlite])
def test_health_fails_while_nothing_can_be_written(member, fault):
    with database_that_is(fault):
        assert member.get("/healthz").json()["database"] == "failing"
    assert member.get("/healthz").json()["database"] == "ok"


@pytest.mark.parametrize(
    ("page", "form"),
    [("/", {"name": "Ann"}), ("/language/", {"language": "es"}), ("/accounts/logout/", {})],
)
def test_a_form_that_cannot_be_saved_is_a_503(member, page, form):
    with database_that_is("read-only"):
        assert member.post(page, form).status_code == 503


def test_a_database_that_cannot_be_opened_leaves_the_profiles_language(member, monkeypatch):
    def connect_elsewhere(parameters):
        return sqlite3.connect("/no/such/folder/pensdown.sqlite3")

    connection.close()
    with monkeypatch.context() as outage:
        outage.setattr(connection, "get_new_connection", connect_elsewhere)
        pages = [member.get(page) for page in ("/", "/admin/", "/no-such-page/")]
        dialog = member.get("/accounts/password/change/", headers={"HX-Request": "true"})
        assert member.get("/healthz").json()["database"] == "failing"
    for page in [*pages, dialog]:
        assert (page.status_code, '<html lang="tr"' in page.text) == (503, True)
    assert 'href=""' in pages[0].text
    assert 'href=""' not in dialog.text


def test_the_copy_of_the_language_ends_with_the_log_in(member):
    assert member.cookies["pensdown_profile_language"].value == "tr"
    assert member.post("/accounts/logout/").cookies["pensdown_profile_language"]["max-age"] == 0


@pytest.mark.parametrize("page", ["/misspelt/", "/slip/"])
def test_a_mistake_in_the_code_is_a_500_with_a_traceback(member, caplog, page):
    assert member.get(page).status_code == 500
    [said] = caplog.records
    assert said.exc_info


def test_the_games_own_work_logs_the_cause(caplog):
    with database_that_is("read-only"), pytest.raises(OperationalError), noting_outages():
        User.objects.create(username="bea")
    assert "read" in caplog.text


def test_the_log_repeats_a_cause_only_after_a_while():
    once = logs.WithoutRepeats()

    def is_logged(text, at, name="game.live.database"):
        return once.filter(logging.makeLogRecord({"name": name, "msg": text, "created": at}))

    assert [is_logged("full", at) for at in (0, 1, 29, 31)] == [True, False, False, True]
    assert is_logged("locked", 32)
    assert all(is_logged("a mistake", at, "django.request") for at in (33, 34))
