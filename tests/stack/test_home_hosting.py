"""The recipe for hosting from home: docs/pensdown.service behind a real Caddy."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.compose import ROOT
from tests.support.server import Process, Server, environment, free_port
from tests.support.stack import MissingProgram, program

UNIT = ROOT / "docs/pensdown.service"
# On loopback, with a certificate of Caddy's own making that nothing is told to trust.
PRIVATE = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    local_certs
    skip_install_trust
}}
"""


def installed(name):
    try:
        return program(name)
    except MissingProgram:
        pytest.skip(f"{name} is not installed. On Debian: apt install caddy systemd")


def test_systemd_accepts_the_service(tmp_path):
    (tmp_path / "pensdown").symlink_to(ROOT)
    env = environment(HOME=tmp_path, XDG_RUNTIME_DIR=tmp_path)
    command = [installed("systemd-analyze"), "--user", "verify", UNIT]
    checked = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (checked.returncode, "pensdown" in checked.stderr) == (0, False), checked.stderr


@pytest.fixture
def site(data_folder, tmp_path):
    command = [installed("caddy"), "run", "--config", tmp_path / "Caddyfile"]
    port = free_port()
    unit = UNIT.read_text().replace("play.example.com", f"localhost:{port}")
    settings = dict(re.findall(r"(?m)^Environment=(\w+)=(.*)", unit))
    server = Server(data_folder, **settings)
    server.public_url = settings["PENSDOWN_URL"]
    recipe = (ROOT / "docs/Caddyfile").read_text().replace("play.example.com", "localhost")
    private = PRIVATE.format(http=free_port(), https=port)
    (tmp_path / "Caddyfile").write_text(private + recipe.replace(":8000", f":{server.port}"))
    env = environment(HOME=tmp_path, XDG_DATA_HOME=tmp_path, XDG_CONFIG_HOME=tmp_path)
    with Process(command, env, "certificate obtained successfully"), server:
        yield server


def test_a_match_over_https_outlasts_a_restart_of_the_service(new_person, site):
    host = new_person({"ignore_https_errors": True, "service_workers": "block"})
    host.create_room(site.public_url).press("Add bot").choose("90").press("Start")
    host.reach("writing").box("Name").fill("before")
    host.wait_until_saved()
    site.child.terminate()
    assert site.child.wait(20) == 0
    site.start()
    host.box("City").fill("after")
    host.wait_until_saved()
    expect(host.box("Name")).to_have_value("before")
    assert host.page.evaluate("socket.url").startswith("wss://")
    assert host.page.locator("#invitation").input_value().startswith(f"{site.public_url}/r/")
    host.page.close()
    # Caddy answers for the server while it is down.
    host.errors[:] = [error for error in host.errors if "502" not in error]
