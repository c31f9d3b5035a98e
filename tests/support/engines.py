"""Firefox and WebKit as Debian ships them, which Playwright cannot drive.

Both take WebDriver's commands: Firefox on a socket of its own, and WebKit over HTTP.
"""

import json
import os
import re
import signal
import socket
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.support.server import Process, environment, free_port, wait_until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The standard's key for an element's id.
SECONDS_TO_ANSWER = 90

FIREFOX_PREFERENCES = {
    # Marionette turns off updates and telemetry. Without names, the rest can reach no host either.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


class DriverError(Exception):
    def __init__(self, reply):
        super().__init__(f"{reply['error']}: {reply['message']}")
        self.code = reply["error"]


class Firefox:
    PACKAGES = {"firefox-esr": "firefox-esr"}

    def __init__(self, process, stream):
        self.process, self.stream = process, stream
        self._receive()  # Its greeting.
        self.call("NewSession")

    @classmethod
    @contextmanager
    def launch(cls, home):
        port = free_port()
        _write_preferences(home, FIREFOX_PREFERENCES | {"marionette.port": port})
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
        with _running(command, home) as process, _connect(process, port) as connection:
            yield cls(process, connection.makefile("rwb"))

    def call(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error)
        return result.get("value")

    def _receive(self):
        length = b""
        while (digit := self.stream.read(1)) != b":":
            assert digit, f"Firefox hung up: {self.process.output}"
            length += digit
        return json.loads(self.stream.read(int(length)))


class WebKit:
    PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
    PATHS = {
        "Navigate": "url",
        "Refresh": "refresh",
        "ExecuteScript": "execute/sync",
        "ElementClick": "element/{id}/click",
        "ElementSendKeys": "element/{id}/value",
    }

    def __init__(self, http):
        self.http = http
        self.session = self._post("/session", {"capabilities": {}})["sessionId"]

    @classmethod
    @contextmanager
    def launch(cls, home):
        port = free_port()
        command = ["WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
        with ExitStack() as stack:
            display = stack.enter_context(_virtual_screen())
            driver = _running(command, home, DISPLAY=display, GDK_BACKEND="x11")
            _connect(stack.enter_context(driver), port).close()
            url = f"http://127.0.0.1:{port}"
            http = httpx.Client(base_url=url, trust_env=False, timeout=SECONDS_TO_ANSWER)
            yield cls(stack.enter_context(http))

    def call(self, command, **parameters):
        path = self.PATHS[command].format(**parameters)
        return self._post(f"/session/{self.session}/{path}", parameters)

    def _post(self, path, body):
        response = self.http.post(path, json=body)
        if response.is_error:
            raise DriverError(response.json()["value"])
        return response.json()["value"]


def _write_preferences(profile, preferences):
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (profile / "user.js").write_text("\n".join(lines))


@contextmanager
def _running(command, home, **env):
    process = Process(command, environment(HOME=home, **env), ready_line="").launch()
    try:
        yield process
    finally:
        # The whole group, since a browser is many processes.
        with suppress(ProcessLookupError):
            os.killpg(process.child.pid, signal.SIGKILL)
        process.child.wait()


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = ["Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "1280x1024x24"]
    with Process(command, environment(), ready_line="\n") as xvfb:
        number = wait_until(lambda: re.search(r"^\d+$", xvfb.output, re.MULTILINE), what="Xvfb")
        yield f":{number[0]}"


def _connect(process, port):
    def attempt():
        assert process.child.poll() is None, process.output
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), SECONDS_TO_ANSWER)

    return wait_until(attempt, what=f"{process.command[0]} to start")
