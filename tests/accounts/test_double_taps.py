"""Forms that are sent twice, by a browser that throws the first answer away."""

import asyncio

import pytest

from tests.support.client import PASSWORD, Client

NEW_PASSWORD = dict.fromkeys(["password1", "password2"], "another long one")


@pytest.fixture(params=["at once", "as the answer travels"])
async def tapper(server, request):
    tapper = Tapper(server.url)
    tapper.is_at_once = request.param == "at once"
    tapper.name = f"{request.node.originalname[-20:]}{tapper.is_at_once}"
    yield tapper
    await tapper.close()


class Tapper(Client):
    async def tap_twice(self, path, **form):
        """Gives the page that the second tap leads to."""
        await self.http.get("/")
        form["csrfmiddlewaretoken"] = self.http.cookies["pensdown_csrf"]
        first, second = (self.http.build_request("POST", path, data=form) for _ in range(2))
        deaf = Client(self.url)
        lost = asyncio.create_task(deaf.http.send(first))
        if not self.is_at_once:
            await lost
        page = await self.http.send(second, follow_redirects=True)
        assert ((await lost).status_code, page.status_code) == (302, 200)
        await deaf.close()
        return page


async def test_signing_up_keeps_the_guest_and_logs_in(server, tapper):
    code = (await tapper.create_room("Guest")).code
    page = await tapper.tap_twice("/accounts/signup/", username=tapper.name, **NEW_PASSWORD)
    assert ("Log out" in page.text, code in page.text) == (True, True)


async def test_logging_in_keeps_the_seat(tapper):
    await tapper.sign_up(tapper.name)
    tapper.http.cookies.clear()
    code = (await tapper.create_room("Guest")).code
    page = await tapper.tap_twice("/accounts/login/", login=tapper.name, password=PASSWORD)
    assert ("Log out" in page.text, code in page.text) == (True, True)


async def test_changing_the_password_stays_logged_in(tapper):
    await tapper.sign_up(tapper.name)
    form = {"oldpassword": PASSWORD, **NEW_PASSWORD}
    page = await tapper.tap_twice("/accounts/password/change/", **form)
    assert ("Log out" in page.text, "successfully changed" in page.text) == (True, True)


async def test_deleting_says_that_it_did(tapper):
    await tapper.create_room()
    assert "is deleted" in (await tapper.tap_twice("/profile/delete/")).text


async def test_a_newcomer_opens_one_room(server, tapper):
    await tapper.tap_twice("/", name=tapper.name[-20:], action="create")
    named = f"SELECT count(*) FROM accounts_player WHERE name = '{tapper.name[-20:]}'"
    assert server.query(named) == [(1,)]


async def test_two_people_who_want_one_name_are_told_who_got_it(server):
    rivals = [Client(server.url) for _ in range(2)]
    form = {"username": "wanted", **NEW_PASSWORD}
    pages = await asyncio.gather(*(each.post("/accounts/signup/", **form) for each in rivals))
    await asyncio.gather(*(each.close() for each in rivals))
    assert sorted((page.status_code, "already exists" in page.text) for page in pages) == [
        (200, True),
        (302, False),
    ]


async def test_a_change_of_mind_is_no_double_tap(server):
    guest = await Client(server.url).create_room()
    for name in ("Ann", "Bea", "Ann"):
        await guest.post("/profile/", name=name)
        assert (await guest.http.get("/profile/download/")).json()["player"]["name"] == name
    await guest.close()
