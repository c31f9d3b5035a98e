"""Release 0.1.0, stopped in the middle of a review, whose answers this one reads otherwise.

Its curator had added four animals and removed the tapir. One match was over, with two suggestions
and a report. In the next, Ada had challenged the animal Tokyo, and Tissue stood beside Tissues.
"""

from contextlib import AsyncExitStack

import pytest

from tests.release import playing, saved_database
from tests.release.backing_up import Embedded
from tests.release.test_saved_databases import check_player
from tests.support.client import Client

pytestmark = pytest.mark.long

ANIMALS = {
    "tip & tumble bugs": "listed tipandtumblebug",
    "tip and tumble bug": "listed tipandtumblebug",
    "3 toed tangler": "listed threetoedtangler",
    "The Tawny Terror": "listed thetawnyterror",
    "the tapirs": "unlisted tapir",
}


def saved_in_mid_review(folder):
    site = Embedded(folder)
    site.facts = saved_database.restore(saved_database.SAVED / "0.1.0" / "mid-review", folder)
    return site


async def test_it_opens_whole(tmp_path):
    site = saved_in_mid_review(tmp_path / "site")
    await check_it_plays_on(site, site.facts, tmp_path)


async def check_it_plays_on(site, facts, scratch):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(site.server())
        table = host, guest = Client(server.url), Client(server.url)
        for player, saved in zip(table, facts["players"], strict=True):
            stack.push_async_callback(player.close)
            await check_player(player, saved)
        await check_feedback(host)
        for player in table:
            await player.join(facts["code"])
        assert [
            [host.pulse["names"][str(s)] for s in by] for _, by in host.pulse["disputes"].values()
        ] == [["Ada"]]
        for player in table:
            await player.send("done", on=True)
        await guest.reach("finished")
        # Both matches keep the reading that they were played under.
        for player, totals in ((host, [30, 25]), (guest, [30, 15])):
            assert [m["total"] for m in (await playing.download(player))["matches"]] == totals
    assert "Traceback" not in server.output
    check_curated_words(site, scratch / "answers.tsv")


async def check_feedback(curator):
    assert "tumblewump" in await playing.page(curator, "/admin/wordlists/suggestion/")
    assert "Trinidad &amp; Tobago" in await playing.page(curator, "/admin/wordlists/report/")


def check_curated_words(site, file):
    rows = (f"en\tanimal\t{text}\n" for text in ANIMALS)
    file.write_text("language\tcategory\tanswer\n" + "".join(rows))
    lines = site.run("checkwords", file).stdout.splitlines()[1:]
    assert [" ".join(line.split("\t")[3:]) for line in lines] == list(ANIMALS.values())
    assert len(site.query("SELECT id FROM wordlists_word WHERE curated")) == 4
