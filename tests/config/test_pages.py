"""HTTP on the real server, whose few threads serve every visitor in turn."""

import asyncio
import socket
from contextlib import ExitStack

import httpx
import pytest

from tests.support.client import Client
from tests.support.compose import ROOT


@pytest.fixture
async def http(server):
    visitor = Client(server.url)
    yield visitor.http
    await visitor.close()


async def test_a_crowd_is_served_each_in_their_own_language(http):
    languages = ["en", "tr", "es", "fr", "ru", "ko"] * 10
    asked = (http.get("/", headers={"Accept-Language": each}) for each in languages)
    for language, page in zip(languages, await asyncio.gather(*asked), strict=True):
        assert f'<html lang="{language}"' in page.text


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
async def test_a_static_file_arrives_whole_and_only_once(http, encoding):
    path, headers = "/static/css/page.css", {"Accept-Encoding": encoding}
    first = await http.get(path, headers=headers)
    assert first.content == (ROOT / path[1:]).read_bytes()
    assert first.headers["content-type"].startswith("text/css")
    again = await http.get(path, headers=headers | {"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_unfinished_requests_hold_no_thread(server):
    with ExitStack() as held:
        for _ in range(10):
            slow = held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            slow.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nname")
        assert httpx.get(server.url, trust_env=False).status_code == 200
