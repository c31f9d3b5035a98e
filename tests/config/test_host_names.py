"""The name that the site is reached by: one that is unknown, and one that is not ASCII."""

import io
import re
from urllib.parse import urlsplit

import httpx
import pytest
import segno
from django.core.exceptions import ImproperlyConfigured

from config import deployment
from tests.support.client import PASSWORD
from tests.support.server import Server


@pytest.mark.parametrize("path", ["/", "/admin/", "/healthz", "/nowhere"])
@pytest.mark.parametrize("is_https", [False, True])
def test_an_unknown_host_is_told_the_setting_and_nothing_else(
    client, settings, caplog, path, is_https
):
    settings.PUBLIC_ORIGIN, settings.ALLOWED_HOSTS = "http://secret.test", ["secret.test"]
    settings.SECURE_SSL_REDIRECT = is_https
    page = client.get(path, headers={"host": "Games.test:8000"})
    assert page.status_code == 400
    assert "PENSDOWN_URL=http://games.test:8000" in re.sub("<.*?>", "", page.text)
    assert "secret" not in page.text
    assert not page.cookies
    [logged] = caplog.messages
    assert "set PENSDOWN_URL" in logged


@pytest.mark.parametrize("host", ["<script>evil</script>", "evil;reboot", "$(evil)", "evil" * 99])
def test_a_host_that_is_no_name_is_not_repeated(client, caplog, host):
    page = client.get("/", headers={"host": host})
    assert (page.status_code, "could not be read" in page.text) == (400, True)
    assert "evil" not in page.text + caplog.text


def test_another_bad_request_does_not_blame_the_host(client, db):
    page = client.post("/", "no boundary", content_type="multipart/form-data")
    assert (page.status_code, "PENSDOWN_URL" in page.text) == (400, False)


@pytest.mark.parametrize(
    ("typed", "origin", "host"),
    [
        ("http://Straße.example/", "http://xn--strae-oqa.example", "xn--strae-oqa.example"),
        ("http://ИГРА.рф:8000", "http://xn--80afo7a.xn--p1ai:8000", "xn--80afo7a.xn--p1ai"),
        ("http://bu\u0308cher。example", "http://xn--bcher-kva.example", "xn--bcher-kva.example"),
        ("http://xn--ls8h.example", "http://xn--ls8h.example", "xn--ls8h.example"),
        ("http://games.test.:", "http://games.test.", "games.test"),
        ("http://[2001:DB8::1]:8000", "http://[2001:db8::1]:8000", "[2001:db8::1]"),
    ],
)
def test_the_url_is_spelt_as_a_browser_sends_it(typed, origin, host):
    site = deployment.Deployment({"PENSDOWN_URL": typed})
    assert (site.origin, site.host) == (origin, host)


@pytest.mark.parametrize("host", ["my_site.test", "two words.test", "ü..test", ":8000", "💩.test"])
def test_a_name_that_could_never_be_answered_to_stops_the_start(host):
    with pytest.raises(ImproperlyConfigured, match="PENSDOWN_URL"):
        deployment.Deployment({"PENSDOWN_URL": f"http://{host}"})


def test_the_mail_servers_name_is_spelt_the_same_way():
    env = {"PENSDOWN_SMTP_URL": "smtps://me:pä%40ss@straße.example:99", "PENSDOWN_MAIL_FROM": "a@b"}
    url = urlsplit(deployment.Deployment(env).mail_url)
    assert (url.hostname, url.port, url.password) == ("xn--strae-oqa.example", 99, "pä%40ss")


@pytest.mark.long
def test_a_site_at_a_name_that_is_not_ascii_plays_invites_and_mails(
    data_folder, new_person, post_office
):
    server = Server(
        data_folder,
        PENSDOWN_SMTP_URL=f"smtp://127.0.0.1:{post_office.port}",
        PENSDOWN_MAIL_FROM="Große Runde <spiel@straße.example>",
    )
    # Chromium takes every name under localhost for this computer.
    typed = server.env["PENSDOWN_URL"] = f"http://Straße.localhost:{server.port}"
    origin = f"http://xn--strae-oqa.localhost:{server.port}"
    with server:
        host = new_person().create_room(typed).press("Add bot")
        link = host.page.locator("#invitation").input_value()
        host.press("Start").reach("writing")
        assert link == host.page.url
        assert link.startswith(f"{origin}/r/")

        expected = io.BytesIO()
        segno.make_qr(link).save(expected, kind="svg", light="white", omitsize=True)
        assert (
            host.page.evaluate("fetch('qr.svg').then(r => r.text())")
            == expected.getvalue().decode()
        )

        page = httpx.get(server.url, headers={"Host": origin[7:]}, trust_env=False)
        assert origin.replace("http", "ws") in page.headers["Content-Security-Policy"]

        host.page.goto(f"{typed}/accounts/signup/")
        form = {
            "username": "gül",
            "email": "g@home.test",
            "password1": PASSWORD,
            "password2": PASSWORD,
        }
        for name, value in form.items():
            host.page.locator(f"main [name={name}]").fill(value)
        with host.page.expect_navigation():
            host.page.keyboard.press("Enter")
    [mail] = post_office.handler
    assert mail["From"] == "Große Runde <spiel@xn--strae-oqa.example>"
    assert f"{origin}/accounts/confirm-email/" in mail.get_content()
