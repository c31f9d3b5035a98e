"""The game that pip installs, from the wheel and from a git URL."""

import re
import subprocess
from html import escape
from importlib.metadata import version

from django.conf import settings
from django.utils import translation

from config.web.static_files import JOINED_SCRIPTS
from tests.release import curating, playing
from tests.support.compose import ROOT
from tests.support.server import environment
from wordlists.languages.alphabets import ALPHABETS

ANIMALS = {
    "en": "cat",
    "tr": "kedi",
    "es": "gato",
    "fr": "chat",
    "ru": "кошка",
    "ko": "고양이",
    "de": "Katze",
    "pt": "gato",
}
GUIDE = [
    "/daily/",
    "/de/tactics/",
    "/how-to-play/",
    "/answers/",
    "/paper/",
    "/paper/sheet/",
    "/credits/",
    "/offline/",
]


def pensdown(server, *arguments, typed=""):
    env = environment(PENSDOWN_DATA_DIR=server.folder, PYTHONPATH="")
    return subprocess.check_output(
        [server.program, *arguments], input=typed, env=env, cwd=server.folder, encoding="utf-8"
    )


async def fetch_static_files(visitor, path):
    """Those that a page names. Gives their addresses."""
    addresses = re.findall(r'(?:href|src)="(/static/[^"]+)', await playing.page(visitor, path))
    for address in addresses:
        await playing.page(visitor, address)
    return " ".join(addresses)


def test_it_knows_its_version(installed):
    assert pensdown(installed, "--version").strip() == version("pensdown")


async def test_two_people_and_a_bot_play_a_match(visitor, friend):
    table = await visitor.create_room(), await friend.join(visitor.code)
    await visitor.send("add_bot", level="easy")
    await playing.start(table, rounds=3, seconds=90)
    await playing.play_to_the_end(table, lambda letter: [playing.listed_sheet(letter)] * 2)
    [match] = (await playing.download(friend))["matches"]
    assert (match["status"], len(match["answers"])) == ("finished", 15)
    assert all(answer["points"] for answer in match["answers"])
    await fetch_static_files(visitor, match["page"])


async def test_pages_come_in_each_interface_language(visitor):
    titles = set()
    for language, _ in settings.LANGUAGES:
        home = await playing.page(visitor, "/", headers={"Accept-Language": language})
        with translation.override(language):
            title = translation.gettext("How to play")
        assert f'<html lang="{language}">' in home
        assert escape(title) in home
        titles.add(title)
    assert len(titles) == len(settings.LANGUAGES)


async def test_every_static_file_is_served_whole(visitor):
    """Fonts and modules too, which no page names itself. A joined file has more than its source."""
    for path in (ROOT / "static").rglob("*.*"):
        name = path.relative_to(ROOT / "static").as_posix()
        served, source = (await visitor.http.get(f"/static/{name}")).content, path.read_bytes()
        if name in JOINED_SCRIPTS or b"@import" in source:
            assert source.splitlines()[0] in served, path
            assert len(served) > len(source), path
            assert not re.search(rb"^@?import ", served, re.MULTILINE), path
        else:
            assert served == source, path


async def test_a_room_has_htmx(visitor):
    await visitor.create_room()
    addresses = await fetch_static_files(visitor, f"/r/{visitor.code}/")
    assert "htmx" in addresses


async def test_the_guide_opens(visitor):
    for path in GUIDE:
        assert await fetch_static_files(visitor, path)
    assert "OFFLINE" in await playing.page(visitor, "/service-worker.js")


async def test_a_curator_can_use_the_admin(installed, visitor):
    await visitor.sign_up("curator")
    pensdown(installed, "addcurator", "curator")
    assert "/static/admin/css/base.css" in await fetch_static_files(visitor, curating.WORDS)
    await curating.add(visitor, "mumblewump")
    assert "mumblewump" in await curating.search(visitor, "mumblewump")


def test_each_word_language_has_its_lists(installed):
    rows = [f"{language}\tanimal\t{ANIMALS[language]}" for language in ALPHABETS]
    typed = "\n".join(["language\tcategory\tanswer", *rows])
    checked = pensdown(installed, "checkwords", "--judge", typed=typed).splitlines()[1:]
    assert [line.split("\t")[3] for line in checked] == ["listed"] * len(ALPHABETS)
