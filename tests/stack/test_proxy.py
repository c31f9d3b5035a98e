"""The site behind a real nginx, set up by docs/nginx.conf."""

import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.compose import ROOT
from tests.support.server import Process, environment, free_port, run_pensdown, wait_until
from tests.support.stack import program

# nginx connects from here, so that the tests' own 127.0.0.1 is a stranger.
PROXY = "127.0.0.9"
MAIN_CONF = """
    daemon off; master_process off; pid {folder}/pid; error_log stderr notice;
    events {{}}
    http {{ access_log off; proxy_bind {proxy}; {paths} {site} }}
"""


def nginx_conf(folder, port, webs):
    site = (ROOT / "docs/nginx.conf").read_text()
    for example, ours in [
        ("127.0.0.1:8000", webs[0].url.removeprefix("http://")),
        ("127.0.0.1:8001", webs[1].url.removeprefix("http://")),
        ("listen 80;", f"listen 127.0.0.1:{free_port()};"),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/ssl/pensdown", str(folder)),
    ]:
        site = site.replace(example, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return MAIN_CONF.format(folder=folder, proxy=PROXY, paths=paths, site=site)


@pytest.fixture
def site(stack, tmp_path):
    port = free_port()
    env = {"PENSDOWN_URL": f"https://localhost:{port}", "PENSDOWN_TRUSTED_PROXIES": PROXY}
    webs = [stack.add("web", **env) for _ in range(2)]
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem"
    command = [program("openssl"), *request.split(), "-out", "certificate.pem"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "nginx.conf").write_text(nginx_conf(tmp_path, port, webs))
    command = [program("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    with Process(command, environment(), "getrlimit") as nginx:
        nginx.url, nginx.settings = env["PENSDOWN_URL"], stack.env | env
        nginx.webs = [web.wait_until_ready() for web in webs]
        yield nginx


def test_play_over_tls_moves_to_the_other_process_when_one_dies(new_person, site):
    # Chromium makes no exception for a service worker's self-signed certificate.
    host, sockets = new_person({"ignore_https_errors": True, "service_workers": "block"}), []
    host.page.on("websocket", lambda socket: sockets.append(socket.url))
    host.create_room(site.url).press("Add bot").choose("90").press("Start")
    host.reach("writing").box("Name").fill("before")
    host.wait_until_saved()
    next(web for web in site.webs if "came from" in web.output).kill()
    host.box("City").fill("after")
    host.wait_until_saved()
    expect(host.box("Name")).to_have_value("before")
    assert len(sockets) >= 2
    assert all(url.startswith("wss://") for url in sockets)
    assert {cookie["secure"] for cookie in host.page.context.cookies()} == {True}
    assert host.page.locator("#invitation").input_value().startswith(f"{site.url}/r/")


def test_the_sockets_of_a_room_go_to_one_process(new_person, site):
    host = new_person({"ignore_https_errors": True, "service_workers": "block"})
    host.create_room(site.url)

    def arrivals():
        return sorted(web.output.count("came from") for web in site.webs)

    for visits in range(1, 8):
        wait_until(lambda visits=visits: sum(arrivals()) == visits)
        assert arrivals() == [0, visits]
        host.page.reload()


def test_only_the_proxy_is_believed(new_person, site):
    forged = {"X-Forwarded-For": "203.0.113.7", "X-Forwarded-Proto": "https"}
    new_person(
        {"ignore_https_errors": True, "service_workers": "block", "extra_http_headers": forged}
    ).create_room(site.url)
    logged = wait_until(lambda: "".join(w.output for w in site.webs if "came from" in w.output))
    assert "came from 127.0.0.1\n" in logged

    direct = httpx.get(site.webs[0].url, headers=forged, trust_env=False)
    assert direct.headers["location"].startswith("https://")
    assert httpx.get(f"{site.webs[0].url}/healthz", trust_env=False).status_code == 200

    page = httpx.get(site.url, verify=False, trust_env=False)
    assert "max-age" in page.headers["strict-transport-security"]
    assert httpx.get(f"{site.url}/metrics", verify=False, trust_env=False).status_code == 404

    checked = run_pensdown("check", "--deploy", "--fail-level", "WARNING", **site.settings)
    assert checked.returncode == 0, checked.stderr
