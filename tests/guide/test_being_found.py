"""An address in each language, and what search engines are told."""

import re
from xml.etree import ElementTree

import pytest
from django.conf import settings

from accounts.models import Player
from tests.support.live import browser_of, give_account

pytestmark = pytest.mark.usefixtures("words")

CODES = [code for code, _ in settings.LANGUAGES]
PAGES = ["/", "/daily/", "/how-to-play/", "/tactics/", "/answers/", "/categories/", "/paper/"]
SITE = "http://testserver"


def alternates(page):
    return dict(re.findall(rf'rel="alternate" hreflang="([^"]+)" href="{SITE}([^"]+)"', page.text))


@pytest.mark.parametrize("path", PAGES)
def test_a_page_has_an_address_in_each_language_and_they_name_each_other(client, path):
    addresses = {"x-default": path} | {code: f"/{code}{path}" for code in CODES}
    usual = client.get(path, headers={"accept-language": "fr"})
    assert (usual["Content-Language"], alternates(usual)) == ("fr", addresses)
    for code in CODES:
        page = client.get(addresses[code], headers={"accept-language": "fr"})
        assert f'<html lang="{code}">' in page.text
        assert (page["Content-Language"], alternates(page)) == (code, addresses)
        assert "noindex" not in page.text


def test_the_sitemap_has_them_all_and_robots_are_led_to_it(client):
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    listed = {url.findtext("{*}loc"): len(url.findall("{*}link")) for url in sitemap}
    prefixes = ["", *(f"/{code}" for code in CODES)]
    assert listed == {SITE + prefix + path: len(prefixes) for prefix in prefixes for path in PAGES}
    assert f"Sitemap: {SITE}/sitemap.xml" in client.get("/robots.txt").text


def test_a_visitor_stays_in_the_language_that_they_came_in_until_they_switch(client):
    page = client.get("/es/daily/?words=fr")
    assert client.get("/history/")["Content-Language"] == "es"
    way_back = re.search(r'name="next" value="([^"]+)"', page.text)[1]
    switched = client.post("/language/", {"language": "ko", "next": way_back}, follow=True)
    assert (way_back, switched["Content-Language"]) == ("/daily/?words=fr", "ko")
    client.get("/es/")
    assert client.get("/")["Content-Language"] == "ko"


def test_an_address_outranks_the_profile_for_its_own_page_alone():
    browser = browser_of(give_account(Player.objects.create(name="A")))
    browser.post("/profile/", {"name": "A", "language": "tr"})
    assert [browser.get(path)["Content-Language"] for path in ("/ru/", "/")] == ["ru", "tr"]


def test_a_room_can_be_opened_from_any_of_the_home_pages(client):
    room = client.post("/fr/", {"name": "Zoé", "action": "create"}, follow=True)
    assert (room["Content-Language"], alternates(room)) == ("fr", {})
    assert "noindex" in room.text
