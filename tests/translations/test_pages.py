"""The language that a page comes in."""

import re

import pytest
from django.test import Client

from accounts.models import Player, User
from game.rules.match import Phase
from game.rules.refusal import Reason
from game.screens import wording
from tests.support.live import LiveGame, browser_of, give_account
from tests.translations.catalogues import LANGUAGES

ACCOUNTS = "signup login logout email reauthenticate password/change password/reset"
PAGES = ["/", "/history/", "/profile/", "/random/en/", "/nowhere/", "/r/BBBBB/", "/admin/"]
PAGES += [f"/accounts/{page}/" for page in ACCOUNTS.split()]
# The site's name, and each language's own.
KEPT = re.compile(
    r"Pens Down|English|Türkçe|Español|Français|Deutsch|Português|"
    r"Django|JavaScript|--lan|\b[A-Z0-9]+\b",
    re.ASCII,
)


def latin_words(html):
    text = re.sub(r"<script.*?</script>|<[^>]*>|&\S+?;", " ", html, flags=re.DOTALL)
    return re.findall(r"[A-Za-z]{2,}", KEPT.sub("", text))


@pytest.mark.parametrize("language", ["ru", "ko"])
def test_every_page_has_the_switch_and_no_english(words, language):
    game = LiveGame(rounds=1)
    give_account(game.host, "1")
    User.objects.update(is_staff=True, is_superuser=True)
    lobby, browser = game.row.get_absolute_url(), browser_of(Player.objects.get(pk=game.host.pk))
    browser.post("/language/", {"language": language})
    pages = [browser.get(path, follow=True) for path in [*PAGES, "/daily/", "/tactics/", lobby]]
    pages += [Client().get(path, headers={"accept-language": language}) for path in PAGES[7:9]]
    game.send(game.host, "start").until(Phase.FINISHED)
    pages += [browser.get(path, follow=True) for path in (lobby + "match/1/", "/history/")]
    for page in pages:
        assert (page["Content-Language"], 'id="language-list"' in page.text) == (language, True)
        assert latin_words(page.text) == [], page.request["PATH_INFO"]


def test_the_switch_outranks_the_browser_and_leads_back_but_never_away(client, db):
    def switch(referrer):
        return client.post("/language/", {"language": "es"}, headers={"referer": referrer}).url

    assert (
        client.get("/", headers={"accept-language": "it, fr-CA;q=0.8"})["Content-Language"] == "fr"
    )
    assert (switch("/credits/"), switch("http://elsewhere.test/")) == ("/credits/", "/")
    assert client.get("/", headers={"accept-language": "fr"})["Content-Language"] == "es"


def test_a_profile_can_go_back_to_following_the_browser(db):
    browser = browser_of(give_account(Player.objects.create(name="A")))
    browser.post("/language/", {"language": "ko"})
    browser.post("/profile/", {"name": "A", "language": ""})
    assert browser.get("/", headers={"accept-language": "tr"})["Content-Language"] == "tr"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_is_explained_in_every_language(language):
    for reason in Reason:
        assert wording.explain(reason, language) != wording.explain(reason, "en")
