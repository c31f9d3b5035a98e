"""A person at a browser."""

import json
import re
import time

from playwright.sync_api import expect

from tests.support.client import PASSWORD
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import DATA_DIR, read_entries

PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
LAPTOP = {"viewport": {"width": 1280, "height": 780}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
# What a page logs while its server is down. It may be fetching a font or its icon just then.
OUTAGE = re.compile(r"WebSocket connection|net::ERR_(CONN|EMPTY|CONTENT|INTERNET|ABORT)")
NOTE_THE_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    window.socket = this;
    for (const type of ["message", "close", "error"]) {
      this.addEventListener(type, (event) => this.isDead && event.stopImmediatePropagation());
    }
  }
};"""

expect.set_options(timeout=20_000)


def listed(category, letter, language="en"):
    """A listed word that no bot plays."""
    entries, initial = (
        read_entries(DATA_DIR / language / f"{category}.tsv"),
        ALPHABETS[language].initial,
    )
    return next(e.word for e in entries if e.rank is None and initial(e.word) == letter)


def start(host, *guests, letters="M", **options):
    """Custom rules with one long round of two categories, unless `options` differ."""
    usual = {"rule_set": "custom", "categories": ["city", "country"], "rounds": 1, "seconds": 180}
    host.page.wait_for_function("() => window.socket?.readyState === WebSocket.OPEN")
    for command in [
        {"type": "options", **usual, **options},
        {"type": "letters", "on": False},
        {"type": "letters", "on": True, "letters": letters},
        {"type": "start"},
    ]:
        host.page.evaluate("text => socket.send(text)", json.dumps(command | {"turn": [0, 0]}))
    for person in (host, *guests):
        person.reach("writing")


class Person:
    def __init__(self, context):
        self.page = context.new_page()
        self.page.add_init_script(NOTE_THE_SOCKET)
        self.room = self.page.locator("#room")
        self.search = self.page.locator("#own-category")
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    @property
    def letter(self):
        return self.page.locator("#letter").inner_text()

    @property
    def card(self):
        return self.page.locator(".card.is-you")

    @property
    def player(self):
        return int(self.room.get_attribute("data-player"))

    def create_room(self, url, name="Host"):
        self.page.goto(url)
        self.page.get_by_label("Your name").fill(name)
        self.press("Create room").reach("lobby").card.wait_for()  # Then its scripts have run.
        return self

    def sign_up(self, url, username):
        self.page.goto(f"{url}/accounts/signup/")
        self.send_account_form(username).button("Create room").wait_for()
        return self

    def send_account_form(self, username, password=PASSWORD):
        """The one on the page, be it to sign up or to log in."""
        self.page.get_by_label("Username").fill(username)
        for box in self.page.get_by_label("Password").all():
            box.fill(password)
        self.page.locator(".fields button").click()
        return self

    def open_menu(self, at=None):
        self.press("Menu").page.locator(".menu").wait_for()
        if at:
            self.page.locator(".menu summary", has_text=at).click()
        return self

    def open_picker(self):
        self.press("Choose").button("Surprise me").wait_for()
        return self

    def join(self, other):
        self.page.goto(other.page.url)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()
        return self

    def choose(self, label):
        self.page.get_by_label(label, exact=True).check()
        return self

    def box(self, category):
        return self.page.get_by_label(category)

    def fill_sheet(self, *words):
        for column, word in enumerate(words):
            self.page.locator(f"#box-{column}").fill(word)
        return self

    def reach(self, phase):
        self.page.wait_for_function(
            "phase => document.getElementById('room')?.dataset.phase === phase", arg=phase
        )
        return self

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(100)

    def wait_until_saved(self):
        expect(self.page.locator("#sheet")).to_have_attribute("data-state", "saved")

    def wait_until_offline(self, is_offline=True):
        check = expect(self.page.get_by_text("Reconnecting"))
        (check.to_be_visible if is_offline else check.to_be_hidden)()

    def _note(self, message):
        if message.type == "error" and not OUTAGE.search(message.text):
            self.errors.append(message.text)
