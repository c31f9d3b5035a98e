"""Pages, forms and sockets while Redis or PostgreSQL cannot be used."""

import asyncio
import json

import httpx
import pytest

from tests.stack.test_strangers_and_judge import urls
from tests.support import disputes
from tests.support.client import PASSWORD, Client
from tests.support.server import wait_until

either_fault = pytest.mark.parametrize("fault", ["killed", "hung"])


async def eventually(condition):
    await asyncio.to_thread(wait_until, condition)


def health(web):
    return httpx.get(f"{web.url}/healthz", trust_env=False, timeout=20).json()


async def notice_that_redis_is_down(stack):
    await eventually(lambda: all(health(stack[n])["redis"] == "failing" for n in ("web", "web2")))


async def tap_sign_up_twice(person, addresses, username):
    await person.http.get("/accounts/signup/")
    form = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    form["csrfmiddlewaretoken"] = person.http.cookies["pensdown_csrf"]
    taps = [
        person.http.build_request("POST", f"{a}/accounts/signup/", data=form) for a in addresses
    ]
    answers = await asyncio.gather(*map(person.http.send, taps))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert len({answer.cookies["pensdown_session"] for answer in answers}) == 1
    assert username in (await person.http.get("/")).text


async def guess(person, username, times):
    form = {"login": username, "password": "not the password"}
    for _ in range(times):
        answer = await person.post("/accounts/login/", **form)
    return "Too many" in answer.text


async def test_a_double_tap_that_reaches_two_processes_signs_up_once(stack):
    async with disputes.clients(urls(stack), 1) as [person]:
        await tap_sign_up_twice(person, urls(stack), "two-taps")


async def test_wrong_passwords_are_counted_across_processes(stack):
    async with disputes.clients(urls(stack), 2) as [here, there]:
        assert not await guess(here, "guessed-at", 5)
        assert await guess(there, "guessed-at", 1)


@either_fault
async def test_accounts_pages_and_limits_work_without_redis(stack, fault):
    earlier, url = len(stack["web"].output), stack["web"].url
    async with disputes.clients([url], 3) as [owner, other_device, stranger]:
        assert not await guess(stranger, fault, 3)
        with stack.without_redis(fault):
            await notice_that_redis_is_down(stack)
            await tap_sign_up_twice(owner, [url, url], f"owner-{fault}")
            await other_device.log_in(f"owner-{fault}")
            for page in ("/", "/profile/", "/history/", "/answers/en/"):
                assert (await owner.http.get(page)).status_code == 200
            assert not await guess(stranger, fault, 2)
            assert await guess(stranger, fault, 1)
    said = stack["web"].output[earlier:]
    assert "Redis cannot be used" in said
    assert "Traceback" not in said


@either_fault
async def test_a_lone_player_reloads_and_plays_on_with_a_bot_without_redis(stack, fault):
    async with disputes.clients(urls(stack), 1) as [player]:
        await player.create_room()
        await player.send("add_bot", level="hard")
        await player.send("options", seconds=45)
        await player.send("start")
        await player.reach("reel")
        with stack.without_redis(fault):
            await player.socket.close()
            await player.join(player.code)
            await player.until(lambda: player.pulse["dots"].get("2"), seconds=40)
            await player.reach("scores", seconds=40)
            assert health(stack["web"]) == {"database": "ok", "clock": "ok", "redis": "failing"}


@either_fault
async def test_the_judge_rules_without_redis(stack, fault):
    with stack.without_redis(fault):
        await notice_that_redis_is_down(stack)
        async with disputes.clients(urls(stack), 2) as [host, guest]:
            await disputes.dispute(host, guest, f"yes{fault}")
            table, total = await disputes.outcome(guest)
    assert ("judged valid" in table, total) == (True, -5)


async def test_a_web_process_starts_without_redis_and_subscribes_when_it_is_back(stack):
    host = Client(stack["web"].url)
    with stack.without_redis("killed"):
        guest = Client(stack.add("web").wait_until_ready().url)
        await host.create_room()
        await guest.join(host.code)

    # A reaction is not stored, so only Redis can bring it to another process.
    async with asyncio.timeout(30):
        while not any('"type":"reaction"' in frame for frame in guest.frames):
            await host.say(json.dumps({"type": "react", "emoji": "👏"}))
            await asyncio.sleep(0.5)
    await asyncio.gather(host.close(), guest.close())


async def assert_pages_ask_for_patience(stack, member, cause, earlier):
    answers = [await member.post("/", name="Host", action="create") for _ in range(3)]
    assert {(a.status_code, a.headers["Retry-After"]) for a in answers} == {(503, "10")}
    await eventually(lambda: health(stack["web"])["database"] == "failing")
    assert (await member.http.get("/healthz")).json()["database"] == "failing"
    said = stack["web"].output[earlier:]
    assert [line for line in said.splitlines() if "database cannot be" in line and cause in line]
    assert "Traceback" not in said


async def test_pages_ask_for_patience_while_postgresql_is_down(stack):
    async with disputes.clients(urls(stack), 1) as [member]:
        await member.sign_up("patient")
        # The log holds back what an earlier test has just made it say.
        stack["web"].stop()
        earlier = len(stack["web"].start().output)
        stack["postgres"].stop()
        await assert_pages_ask_for_patience(stack, member, "Connection refused", earlier)
        assert (await member.http.get("/admin/")).status_code == 503
        stack["postgres"].start()
        stack.wait_until_healthy()
        assert "patient" in (await member.http.get("/")).text


async def test_pages_ask_for_patience_while_postgresql_is_read_only(stack):
    earlier = len(stack["web"].output)
    async with disputes.clients(urls(stack), 1) as [member]:
        await member.sign_up("reader")
        await member.create_room()
        stack.query("ALTER SYSTEM SET default_transaction_read_only = on")
        stack.query("SELECT pg_reload_conf()")
        try:
            await member.until(lambda: '{"type":"trouble"}' in member.frames)
            await assert_pages_ask_for_patience(stack, member, "read-only", earlier)
        finally:
            stack.query("ALTER SYSTEM RESET default_transaction_read_only")
            stack.query("SELECT pg_reload_conf()")
        await member.until(lambda: member.frames[-1] == '{"type":"welcome"}')
