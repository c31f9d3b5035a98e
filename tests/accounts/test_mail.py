"""Mail, through a real SMTP server, and with none."""

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured

from config import deployment, services
from tests.support.client import PASSWORD, Client
from tests.support.inbox import Inbox
from tests.support.server import Server, free_port

NEW_PASSWORD = dict.fromkeys(["password1", "password2"], "another long one")


@pytest.fixture
def inbox(post_office):
    post_office.handler.clear()
    post_office.handler.is_refusing = False
    return post_office.handler


@pytest.fixture(scope="module")
def site(data_folder, post_office):
    with Server(
        data_folder,
        PENSDOWN_URL="http://games.test",
        PENSDOWN_SMTP_URL=f"smtp://127.0.0.1:{post_office.port}",
        PENSDOWN_MAIL_FROM="Pens Down <game@games.test>",
    ) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture
async def visitor(site):
    client = Client(site.url)
    client.http.follow_redirects = True
    yield client
    await client.close()


@pytest.fixture
async def stranger(site):
    client = Client(site.url)
    client.http.follow_redirects = True
    yield client
    await client.close()


async def sign_up(visitor, name, mailbox=None):
    passwords = dict.fromkeys(["password1", "password2"], PASSWORD)
    return await visitor.post(
        "/accounts/signup/", username=name, email=f"{mailbox or name}@home.test", **passwords
    )


async def test_a_password_is_reset_once_by_a_link_in_the_readers_language(visitor, stranger, inbox):
    await sign_up(visitor, "forgetful")
    await visitor.post(inbox.link())
    visitor.http.cookies.clear()
    visitor.http.headers["Accept-Language"] = "ru"
    await visitor.post("/accounts/password/reset/", email="forgetful@home.test")
    assert (inbox[-1]["To"], "парол" in inbox[-1]["Subject"]) == ("forgetful@home.test", True)
    del visitor.http.headers["Accept-Language"]
    form = await visitor.http.get(inbox.link())
    assert "is changed" in (await visitor.post(form.url.path, **NEW_PASSWORD)).text
    assert "has expired" in (await visitor.http.get(inbox.link())).text
    for _ in range(6):
        guess = await stranger.post("/accounts/login/", login="forgetful", password="guess")
    assert "Too many failed" in guess.text
    home = await visitor.post("/accounts/login/", login="forgetful", password="another long one")
    assert "Log out" in home.text


async def test_an_address_changes_once_the_new_one_is_confirmed(site, visitor, inbox):
    def address():
        return site.query("SELECT email FROM accounts_user WHERE username = 'mover'")[0][0]

    await sign_up(visitor, "mover")
    await visitor.post(inbox.link())
    asked = await visitor.post("/accounts/email/", email="new@home.test", action_add="")
    assert "Is it really you?" in asked.text
    page = await visitor.post(asked.url.path, password=PASSWORD, next="/accounts/email/")
    assert ("not confirmed yet" in page.text, address()) == (True, "mover@home.test")
    await visitor.post(inbox.link())
    assert address() == "new@home.test"
    assert [mail["To"].split("@")[0] for mail in inbox] == ["mover", "mover", "new", "mover"]
    assert "has asked to change their address" in inbox[1].get_content()
    assert "is now new@home.test" in inbox[3].get_content()
    await visitor.post("/accounts/email/", email="new@home.test", action_remove="")
    assert (inbox[-1]["To"], "no longer" in inbox[-1].get_content()) == ("new@home.test", True)


@pytest.mark.parametrize("when", ["signup", "change"])
async def test_a_mistyped_address_learns_no_name_and_gets_no_account(
    visitor, stranger, inbox, when
):
    name, typo = f"typist{when}", f"typo{when}"
    await sign_up(visitor, name, typo if when == "signup" else None)
    if when == "change":
        await visitor.post(inbox.link())
        await visitor.post("/accounts/reauthenticate/", password=PASSWORD)
        await visitor.post("/accounts/email/", email=f"{typo}@home.test", action_add="")
    sent, link = len(inbox), inbox.link()
    assert (inbox[-1]["To"], name in inbox[-1].as_string()) == (f"{typo}@home.test", False)
    assert "Log in to confirm" in (await stranger.post("/", to=link)).text
    await sign_up(stranger, f"nosy{when}")
    page = (await stranger.post("/", to=link)).text
    assert ("for another account" in page, name in page) == (True, False)
    await stranger.post("/accounts/password/reset/", email=f"{typo}@home.test")
    assert len(inbox) == sent + 1, "only the stranger's own sign-up"


async def test_an_unconfirmed_address_does_not_block_its_owner(visitor, stranger, inbox):
    await sign_up(stranger, "squatter", "owner")
    await sign_up(visitor, "owner")
    assert "You have confirmed" in (await visitor.post(inbox.link())).text
    await visitor.post("/accounts/password/reset/", email="Owner@home.test")
    assert ("for owner on" in inbox[-1].get_content(), len(inbox)) == (True, 3)


async def test_signing_up_does_not_show_that_an_address_is_registered(visitor, stranger, inbox):
    await sign_up(visitor, "known")
    await visitor.post(inbox.link())
    page = (await sign_up(stranger, "curious", "known")).text
    assert ("Log out" in page, "Confirmation email sent to known@" in page) == (True, True)
    assert "Another account" in (await stranger.http.get(inbox.link())).text


@pytest.mark.parametrize("password", ["şifre€", "wrông"])
def test_a_mail_password_need_not_be_ascii(client, db, settings, password):
    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password.decode() == "şifre€", handled=False)

    port, inbox = free_port(), Inbox()
    office = Controller(inbox, "127.0.0.1", port, authenticator=check, auth_require_tls=False)
    settings.EMAIL_BACKEND, settings.EMAIL_HOST = "config.services.smtp.Backend", "127.0.0.1"
    settings.EMAIL_PORT, settings.EMAIL_HOST_USER = port, "game"
    settings.EMAIL_HOST_PASSWORD, settings.ACCOUNT_EMAIL_VERIFICATION = password, "optional"
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
    form = {"username": "ayse", "email": "ayse@home.test", "password1": PASSWORD}
    office.start()
    page = client.post("/accounts/signup/", form, follow=True).text
    office.stop()
    is_right = password == "şifre€"
    assert "Log out" in page
    assert (len(inbox), "could not be sent" in page) == (is_right, not is_right)


async def test_an_unknown_address_gets_no_mail_and_is_limited_all_the_same(visitor, inbox):
    pages = [await visitor.post("/accounts/password/reset/", email="x@home.test") for _ in range(4)]
    assert [page.status_code for page in pages] == [200, 200, 200, 429]
    assert ("If an account has" in pages[0].text, "Too many tries" in pages[3].text) == (True, True)
    assert inbox == []


async def test_a_mail_that_failed_is_never_said_to_be_sent(visitor, inbox):
    inbox.is_refusing = True
    home = (await sign_up(visitor, "unlucky")).text
    assert ("Log out" in home, "could not be sent" in home, "sent to" in home) == (
        True,
        True,
        False,
    )
    inbox.is_refusing = False
    await visitor.post("/accounts/email/", email="unlucky@home.test", action_send="")
    await visitor.post(inbox.link())
    inbox.is_refusing = True
    page = (await visitor.post("/accounts/password/reset/", email="unlucky@home.test")).text
    assert ("could not be sent" in page, "on its way" in page) == (True, False)


@pytest.mark.parametrize("page", ["email/", "password/reset/", "password/reset/done/"])
def test_without_a_mail_server_the_pages_say_so(client, db, mailoutbox, page):
    assert "sends no email" in client.post(f"/accounts/{page}", {"email": "a@home.test"}).text
    assert 'name="email"' not in client.get("/accounts/signup/").text
    assert mailoutbox == []


@pytest.mark.parametrize(
    ("url", "sender"),
    [
        ("smtp://host", ""),
        ("", "a@b.test"),
        ("http://host", "a@b.test"),
        ("smtp://host", "a@b\nBcc: c@d"),
    ],
)
def test_half_a_mail_setting_is_refused(url, sender):
    with pytest.raises(ImproperlyConfigured, match="PENSDOWN_SMTP_URL"):
        deployment.Deployment({"PENSDOWN_SMTP_URL": url, "PENSDOWN_MAIL_FROM": sender})


def test_the_mail_password_is_kept_out_of_logs():
    env = {"PENSDOWN_SMTP_URL": "smtp+starttls://me:p%40ss@host", "PENSDOWN_MAIL_FROM": "a@b.test"}
    read = deployment.Deployment(env)
    assert (
        services.mail(read.mail_url)["EMAIL_PORT"],
        "p@ss" in read.secrets,
        "p%40ss" in repr(read),
    ) == (587, True, False)
