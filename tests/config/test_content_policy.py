import httpx
import pytest

from tests.support.server import Server


def connections(response):
    policy = response.headers["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    return directives["connect-src"]


@pytest.mark.parametrize(
    ("host", "secure", "socket"),
    [
        ("localhost:8000", False, "ws://localhost:8000"),
        ("192.168.1.20:8000", False, "ws://192.168.1.20:8000"),
        ("Laptop.local:8000", False, "ws://laptop.local:8000"),
        ("games.test", True, "wss://games.test"),
        ("games.test:8443", True, "wss://games.test:8443"),
    ],
)
def test_a_page_may_open_a_socket_to_its_own_address_alone(client, settings, host, secure, socket):
    settings.ALLOWED_HOSTS = ["localhost", "192.168.1.20", "laptop.local", "games.test"]
    settings.PUBLIC_ORIGIN = "http://192.168.1.20:8000"
    page = client.get("/offline/", headers={"host": host}, secure=secure)
    assert (page.status_code, connections(page)) == (200, f"'self' {socket}")


def test_an_ipv6_address_is_left_to_self(client):
    page = client.get("/offline/", headers={"host": "[::1]:8000"})
    assert (page.status_code, connections(page)) == (200, "'self'")


@pytest.mark.parametrize(
    "host", ["other.test", "*", "localhost:*", "localhost; script-src *", "localhost:80 ws:"]
)
def test_a_host_that_is_not_ours_stays_out_of_the_policy(client, host):
    page = client.get("/offline/", headers={"host": host})
    assert (page.status_code, connections(page)) == (400, "'self'")


def test_behind_a_tls_proxy_the_socket_is_secure_and_at_the_public_address(data_folder):
    site = {"PENSDOWN_URL": "https://games.test", "PENSDOWN_TRUSTED_PROXIES": "127.0.0.1"}
    forwarded = {"Host": "games.test", "X-Forwarded-Proto": "https"}
    with Server(data_folder, **site) as server:
        page = httpx.get(server.url, headers=forwarded, trust_env=False)
    assert (page.status_code, connections(page)) == (200, "'self' wss://games.test")
