"""A person at one of the browsers in `engines`."""

from contextlib import suppress

from tests.support.browser import OUTAGE
from tests.support.engines import ELEMENT, DriverError
from tests.support.server import wait_until

SECONDS_TO_LAND = 1
MISSED = {"element click intercepted", "element not interactable", "stale element reference"}

FIND = """const [selector, text] = arguments;
const all = [...document.querySelectorAll(selector)];
return all.find((element) => element.innerText.trim().startsWith(text)) ?? null;"""

# WebKit's driver reports no errors and runs nothing ahead of the page. A module that failed before
# this could listen is still found, because importing it again throws the same error.
NOTE_ERRORS = """window.errorsSeen = [];
const note = (...error) => window.errorsSeen.push(error.map(String).join(" "));
window.addEventListener("error", (event) => note(event.message, event.filename, event.lineno));
window.addEventListener("unhandledrejection", (event) => note(event.reason));
window.addEventListener("securitypolicyviolation", (event) => note("Blocked:", event.blockedURI));
window.console.error = note;
const modules = [...document.querySelectorAll("script[type=module][src]")];
return Promise.all(modules.map(({ src }) => import(src).catch((error) => note(error, src))));"""


class Visitor:
    def __init__(self, engine):
        self.engine = engine
        self._earlier_errors = []

    @property
    def errors(self):
        errors = self._earlier_errors + self.run("return window.errorsSeen ?? []")
        return [error for error in errors if not OUTAGE.search(error)]

    @property
    def letter(self):
        return self.text("#letter")

    def run(self, script, *arguments):
        return self.engine.call("ExecuteScript", script=script, args=arguments)

    def go_to(self, url):
        self._load(lambda: self.engine.call("Navigate", url=url))

    def reload(self):
        self._load(lambda: self.engine.call("Refresh"))

    def create_room(self, url):
        """Gives its code."""
        self.go_to(url)
        self._load(lambda: self.press("Create room", until=".card.is-you"))
        return self.run("return location.pathname").split("/")[2]

    def find(self, selector, text=""):
        return self.run(FIND, selector, text)

    def wait_for(self, selector):
        return wait_until(lambda: self.find(selector), what=selector)

    def text(self, selector):
        return self.run("return arguments[0].innerText.trim()", self.wait_for(selector))

    def type(self, selector, text):
        self.engine.call("ElementSendKeys", id=self.wait_for(selector)[ELEMENT], text=text)

    def press(self, name, until):
        self.click("button:enabled", until, name)

    def click(self, selector, until, text=""):
        """Until `until` appears, since the page ignores clicks for a moment after each phase."""

        def has_landed():
            return self.find(until) or (self._try_click(selector, text) and self._appears(until))

        wait_until(has_landed, what=f"{until} after a click on {text or selector}")

    def _try_click(self, selector, text):
        if not (element := self.find(selector, text)):
            return False
        try:
            self.engine.call("ElementClick", id=element[ELEMENT])
        except DriverError as error:
            if error.code not in MISSED:
                raise
            return False
        return True

    def _appears(self, selector):
        with suppress(AssertionError):
            return wait_until(lambda: self.find(selector), SECONDS_TO_LAND)

    def _load(self, navigate):
        self._earlier_errors = self.errors
        navigate()
        wait_until(lambda: self.run("return document.readyState") == "complete", what="the page")
        self.run(NOTE_ERRORS)
