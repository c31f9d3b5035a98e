"""`pensdown backup` and `restore` on SQLite. tests/stack/test_moving.py adds PostgreSQL."""

import json
import sqlite3
import stat
import subprocess
import zipfile
from contextlib import closing

import pytest
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command
from django.db import connection

from config.backups import archive, tables
from tests.release import saved_database
from tests.release.backing_up import Embedded, saved_site
from tests.support.server import PENSDOWN, environment

pytestmark = pytest.mark.long

# Taken of the site of 0.1.0. Never take it again: every later release must restore this very file.
FORMAT_1 = saved_database.SAVED / "format-1.backup"


def altered(path, changes):
    """A copy of the backup. Each change edits a member's JSON in place."""
    with zipfile.ZipFile(FORMAT_1) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name in changes:
                changes[name](value := json.loads(data))
                data = json.dumps(value)
            new.writestr(name, data)
    return path


def test_a_backup_in_the_first_format_restores_as_its_site_would_upgrade(tmp_path):
    old, new = saved_site(tmp_path / "old"), Embedded(tmp_path / "new")
    assert "accounts 1, matches 2" in new.succeed("restore", FORMAT_1)
    old.succeed("migrate")
    for sql in [
        "SELECT username, password, is_staff FROM accounts_user",
        "SELECT text, points FROM game_playedanswer ORDER BY id",
        "SELECT words FROM game_draft ORDER BY id",
        "SELECT text FROM wordlists_word WHERE curated ORDER BY id",
        "SELECT key FROM wordlists_removal",
        "SELECT app, name FROM django_migrations ORDER BY app, name",
        "SELECT codename FROM auth_permission ORDER BY codename",
    ]:
        assert new.query(sql) == old.query(sql) != []


def test_a_backup_is_private_replaces_its_like_and_neither_waits_nor_migrates(tmp_path):
    site, file = saved_site(tmp_path / "site"), tmp_path / "backups" / "my site"
    file.parent.mkdir()
    file.write_bytes(FORMAT_1.read_bytes())
    site.query("PRAGMA journal_mode=WAL")
    with closing(sqlite3.connect(site.folder / "pensdown.sqlite3")) as writer:
        writer.execute("DELETE FROM accounts_user")  # Holds the write lock, and is never committed.
        assert "accounts 1" in site.succeed("backup", file)
    assert file.read_bytes() != FORMAT_1.read_bytes()
    assert (list(file.parent.iterdir()), stat.S_IMODE(file.stat().st_mode)) == ([file], 0o600)
    assert site.query("SELECT * FROM django_migrations WHERE name = '0003_browsers'") == []


@pytest.mark.django_db(transaction=True)
def test_a_snapshot_sees_one_moment_and_lets_others_write():
    with closing(connection.copy()) as other, tables.snapshot():
        assert not Group.objects.filter(name="Meanwhile").exists()
        other.cursor().execute("INSERT INTO auth_group (name) VALUES ('Meanwhile')")
        assert not Group.objects.filter(name="Meanwhile").exists()
    assert Group.objects.filter(name="Meanwhile").exists()


@pytest.mark.parametrize("held", [b"my thesis", b"PK\x05\x06" + bytes(18)], ids=["text", "zip"])
def test_a_file_that_is_no_backup_is_never_replaced(tmp_path, held):
    (file := tmp_path / "precious").write_bytes(held)
    with pytest.raises(CommandError, match="exists and is not a backup"):
        call_command("backup", file)
    assert file.read_bytes() == held


@pytest.mark.parametrize(("name", "why"), [("", "is a folder"), ("no/file", "Cannot write")])
def test_a_place_that_cannot_hold_a_backup_is_refused(tmp_path, name, why):
    with pytest.raises(CommandError, match=why):
        call_command("backup", tmp_path / name)


def test_a_backup_of_the_wrong_folder_leaves_the_last_one_alone(tmp_path):
    (file := tmp_path / "last").write_bytes(FORMAT_1.read_bytes())
    assert "There is no site" in Embedded(tmp_path / "typo").refuse("backup", file)
    assert file.read_bytes() == FORMAT_1.read_bytes()
    assert not list(tmp_path.glob("*.part"))


# These have no database, so each also shows that the refusal comes before it is touched.
@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data[: len(data) // 2],
        lambda data: data[len(data) // 2 :],
        lambda data: data[:2000] + bytes(200) + data[2200:],
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"SQLite format 3\0" + bytes(4000),
        lambda data: b"PK\x05\x06" + bytes(18),
    ],
    ids=["empty", "last byte", "first half", "second half", "hole", "as text", "database", "zip"],
)
def test_a_damaged_or_foreign_file_is_refused(tmp_path, spoil):
    (file := tmp_path / "file").write_bytes(spoil(FORMAT_1.read_bytes()))
    with pytest.raises(CommandError, match="damaged or cut short"):
        call_command("restore", file)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda manifest: manifest.update(format=2, tables=None), "later Pens Down.*format 2"),
        (lambda manifest: manifest["migrations"].append(["game", "0999_x"]), "later.*game.0999_x"),
        (lambda manifest: manifest["tables"].pop("game_draft"), "tables are not those"),
        (lambda manifest: manifest["tables"]["game_draft"].update(rows=9), "damaged"),
    ],
    ids=["format", "migration", "table", "rows"],
)
def test_a_backup_that_this_release_cannot_take_whole_is_refused(tmp_path, change, why):
    with pytest.raises(CommandError, match=why):
        call_command("restore", altered(tmp_path / "file", {archive.MANIFEST: change}))


def test_a_load_that_fails_leaves_the_database_empty_for_another_try(tmp_path):
    def orphan(rows):
        rows[0][-1] = 999  # Its room or its player.

    site = Embedded(tmp_path / "site")
    spoilt = altered(tmp_path / "file", {"game_draft.jsonl": orphan})
    assert "FOREIGN KEY" in site.refuse("restore", spoilt)
    assert site.query("SELECT * FROM accounts_user") == []
    site.succeed("restore", FORMAT_1)


def test_a_backup_goes_through_a_pipe(tmp_path):
    old, new = saved_site(tmp_path / "old"), Embedded(tmp_path / "new")
    piped = subprocess.check_output([PENSDOWN, "backup", "-"], env=environment(**old.env))
    subprocess.run([PENSDOWN, "restore", "-"], input=piped, env=environment(**new.env), check=True)
    assert new.query("SELECT username FROM accounts_user") == [("ada",)]
