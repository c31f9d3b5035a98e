import os
import shutil
import subprocess
import sys
from string import ascii_uppercase

import pytest
from aiosmtpd.controller import Controller
from django.conf import settings as django_settings
from django.core.cache import cache
from django.utils import translation
from filelock import FileLock
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from accounts import counting
from tests.support.browser import LAPTOP, Person
from tests.support.inbox import Inbox
from tests.support.server import Server, environment, free_port, wait_until
from tests.support.stack import new_stack
from wordlists.categories.names import use_curators_names
from wordlists.lists.loading import load_shipped_lists
from wordlists.lists.shipped import Entry, write_entries

CHROMIUM_NAMES = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


def pytest_collection_modifyitems(items):
    if django_settings.ON_POSTGRESQL:
        items[:] = [i for i in items if "db" in i.fixturenames or i.get_closest_marker("django_db")]


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    if not django_settings.ON_POSTGRESQL:
        yield
        return
    with new_stack() as stack:
        stack.start_postgres()
        password = stack.secrets["POSTGRES_PASSWORD"]
        django_settings.DATABASES["default"].update(PORT=stack.ports["postgres"], PASSWORD=password)
        yield


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()
    counting.forget_all()


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    translation.activate("en")


@pytest.fixture(autouse=True)
def _forget_curators_names():
    use_curators_names({})


@pytest.fixture(scope="module")
def post_office():
    office = Controller(Inbox(), hostname="127.0.0.1", port=free_port())
    office.start()
    yield office
    office.stop()


@pytest.fixture(scope="session")
def made_up_lists(tmp_path_factory):
    """Two everyday words for each letter and category: "Mcitya" and "Mcityb" are cities."""
    folder = tmp_path_factory.mktemp("lists")
    for category in ("name", "city", "animal", "plant", "object"):
        words = [f"{letter}{category}{end}" for letter in ascii_uppercase for end in "ab"]
        entries = [Entry(word, rank=rank) for rank, word in enumerate(words, 1)]
        write_entries(folder / "en" / f"{category}.tsv", entries)
    return folder


@pytest.fixture
def words(db, made_up_lists):
    load_shipped_lists(made_up_lists)


@pytest.fixture(scope="module")
def prepared_folder(request, tmp_path_factory, worker_id):
    """A data folder to copy, made once for all workers. Only long tests get all the words."""
    base = tmp_path_factory.getbasetemp()
    is_long = request.node.get_closest_marker("long")
    folder = (base if worker_id == "master" else base.parent) / ("whole" if is_long else "small")
    with FileLock(f"{folder}.lock"):
        if not folder.exists() and is_long:
            with Server(folder) as server:
                wait_until(lambda: "lists are loaded" in server.output, 300, "the word lists")
        elif not folder.exists():
            env = environment(PENSDOWN_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
            subprocess.run([sys.executable, "-m", "tests.support.small_lists"], env=env, check=True)
    return folder


@pytest.fixture(scope="module")
def data_folder(prepared_folder, tmp_path_factory):
    return shutil.copytree(prepared_folder, tmp_path_factory.mktemp("copy") / "data")


@pytest.fixture(scope="module")
def server(data_folder):
    with Server(data_folder, time_scale=0.35) as server:
        yield server
    assert "Traceback" not in server.output


# Not for the session: Playwright's event loop would collide with those of the async tests.
@pytest.fixture(scope="module")
def browser():
    found = (shutil.which(name) for name in CHROMIUM_NAMES if name)
    executable = next((path for path in found if path), None)
    if executable is None:
        pytest.skip(
            "Browser tests need Chromium: install it (Debian: apt install chromium), "
            "or set CHROMIUM to the path of Chromium or Chrome."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def new_person(browser):
    """Opens a browser profile, and fails the test on any script or console error in it."""
    people = []

    def new_person(device=LAPTOP):
        people.append(Person(browser.new_context(**device)))
        return people[-1]

    yield new_person
    for person in people:
        person.page.context.close()
    assert [error for person in people for error in person.errors] == []
