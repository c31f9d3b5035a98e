"""Dots and votes reach another process by Redis, though a lone process keeps them to itself."""

import asyncio

import pytest
import redis.asyncio as redis

from tests.support.client import Client


@pytest.fixture
async def published(stack):
    """Waits for the next event on the channel layer that has this text in it."""
    async with redis.from_url(stack.env["REDIS_URL"]) as server, server.pubsub() as listener:
        await listener.psubscribe("pensdown*")

        async def published(text):
            heard = []
            async with asyncio.timeout(20):
                while not heard or text not in heard[-1]:
                    message = await listener.get_message(timeout=None)
                    if message and message["type"] == "pmessage":
                        heard.append(message["data"])
            return heard

        yield published


async def test_dots_are_published_once_another_process_has_the_room(stack, published):
    host, watcher = (Client(stack[name].url, source="127.3.0.1") for name in ("web", "web2"))
    await host.create_room()
    await host.send("add_bot", level="easy")
    await host.send("options", seconds=90)
    await host.send("start")
    await host.reach("writing")
    await host.save(["a", "", "", "", ""])
    await watcher.join(host.code)
    assert not [event for event in await published(b'"is_reply":true') if b"DotsChanged" in event]
    await host.save(["a", "b", "", "", ""])
    assert b'"count":2' in (await published(b"DotsChanged"))[-1]
    await watcher.until(lambda: watcher.pulse["dots"]["1"] == 2)
    await asyncio.gather(host.close(), watcher.close())
