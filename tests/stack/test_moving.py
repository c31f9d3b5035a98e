"""Backing up a site and restoring it, between SQLite and PostgreSQL."""

import asyncio
import re
from contextlib import AsyncExitStack

import pytest

from tests.release import curating, playing
from tests.release import test_mid_review as mid_review
from tests.release import test_saved_databases as saved
from tests.release.backing_up import Embedded, OnPostgresql, saved_site
from tests.support.client import Client
from tests.support.server import PENSDOWN, Process, environment
from tests.support.stack import new_stack

AWKWARD = 'tab\t, \\N, "quotes",\r\n%s and 한국어 🎲'


@pytest.fixture(scope="module")
def services():
    with new_stack() as stack:
        stack.start_postgres()
        stack.start_redis()
        yield stack


@pytest.fixture(params=["sqlite", "postgresql"])
def new_site(request, services, tmp_path):
    return Embedded(tmp_path / "new") if request.param == "sqlite" else OnPostgresql(services)


def move(old, new, folder):
    old.succeed("backup", folder / "site.backup")
    new.succeed("restore", folder / "site.backup")
    return new


def test_every_value_and_counter_survives_all_four_directions(services, tmp_path):
    first = saved_site(tmp_path / "first")
    first.succeed("exportwords")  # As any command does, it brings the database up to date.
    first.query(f"UPDATE game_playedanswer SET detail = '{AWKWARD}'")
    first.query("UPDATE game_playedanswer SET votes = 'null' WHERE id = 1")
    first.query("UPDATE accounts_player SET created_at = '2026-03-29 01:30:00.000001'")
    first.query("UPDATE sqlite_sequence SET seq = 5000000000 WHERE name = 'accounts_player'")
    site, expected = first, first.contents()
    route = [OnPostgresql(services), OnPostgresql(services)]
    for new in [*route, Embedded(tmp_path / "back"), Embedded(tmp_path / "last")]:
        site = move(site, new, tmp_path)
        assert site.contents() == expected
    create = "from accounts.models import Player; print(Player.objects.create().pk)"
    for site in [route[1], new]:
        assert site.run("shell", "-v0", "-c", create).stdout == "5000000001\n"


async def test_a_review_of_the_first_release_ends_on_postgresql(services, tmp_path):
    old = mid_review.saved_in_mid_review(tmp_path / "old")
    new = move(old, OnPostgresql(services), tmp_path)
    with Process([PENSDOWN, "worker"], environment(**new.env), "is ready"):  # It hears the judge.
        await mid_review.check_it_plays_on(new, old.facts, tmp_path)


async def test_the_site_of_the_first_release_plays_on_under_another_key(new_site, tmp_path):
    old = saved_site(tmp_path / "old")
    move(old, new_site, tmp_path)
    async with AsyncExitStack() as stack:
        server = stack.enter_context(new_site.server())
        host, guest, newcomer = (Client(server.url) for _ in range(3))
        for client in (host, guest, newcomer):
            stack.push_async_callback(client.close)
        for player, facts in zip((host, guest), old.facts["players"], strict=True):
            await saved.check_player(player, facts)
        assert old.facts["edits"]["added"] in await curating.search(host, "mumble")
        await saved.check_match_resumes((host, guest), old.facts)
        await saved.check_password(newcomer, old.facts)
    assert "Traceback" not in server.output


async def test_a_backup_in_mid_round_keeps_the_sheet_and_revives_no_session(new_site, tmp_path):
    old = saved_site(tmp_path / "old")
    move(old, new_site, tmp_path)
    sheet = ["kept", "", ""]
    with new_site.server() as server:
        host, ousted = Client(server.url), Client(server.url)
        await ousted.sign_up("ousted")
        new_site.query("UPDATE accounts_user SET password = 'new' WHERE username = 'ousted'")
        await saved.check_player(host, old.facts["players"][0])
        await host.join(old.facts["room"]["code"])
        await host.until(lambda: host.saved)
        host.seq = host.saved["seq"]
        await host.save(sheet)
        # On a thread, so that the host goes on answering pings.
        await asyncio.to_thread(new_site.succeed, "backup", tmp_path / "during.backup")
        await host.save(["too late", "", ""])
        await host.socket.close()
    copy = Embedded(tmp_path / "copy")
    copy.succeed("restore", tmp_path / "during.backup")
    with copy.server() as server:
        host.url, host.saved = server.url, None
        await host.connect()
        await host.until(lambda: host.saved)
        assert (host.pulse["phase"], host.saved["words"]) == ("writing", sheet)
        assert "Log out" not in await playing.page(ousted, server.url)
        for client in (host, ousted):
            await client.close()


def test_a_first_start_leaves_a_database_empty_and_anything_more_does_not(new_site, tmp_path):
    file = tmp_path / "site.backup"
    saved_site(tmp_path / "old").succeed("backup", file)
    with new_site.server():
        assert re.search("is in use|server is using", new_site.refuse("restore", file))

    new_site.query("UPDATE wordlists_word SET curated = true WHERE id = 1")
    assert "not empty: it has rows in wordlists_word" in new_site.refuse("restore", file)
    new_site.query("UPDATE wordlists_word SET curated = false WHERE id = 1")
    new_site.query("CREATE TABLE ledger (id integer)")
    assert "not empty: it has the table ledger" in new_site.refuse("restore", file)
    new_site.query("DROP TABLE ledger")

    new_site.succeed("restore", file)
    restored = new_site.contents()
    assert "not empty" in new_site.refuse("restore", file)
    assert new_site.contents() == restored


def test_daily_sheets_and_challenges_move_to_postgresql_whole(services, tmp_path):
    old, new = saved_site(tmp_path / "old", "0.2.0"), OnPostgresql(services)
    old.succeed("migrate")
    before, after = old.contents(), move(old, new, tmp_path).contents()
    for table in ("game_day", "game_solosheet", "game_duel", "game_duelreply", "game_playedround"):
        assert after[table] == before[table] != []
