"""Playing whole rounds over sockets, under any rules. The first of a table is its host."""

import json
import re

from game.rules.options import CLASSIC_CATEGORIES
from tests.support.browser import listed


async def start(table, **options):
    await table[0].send("options", **options)
    await table[0].send("start")
    for player in table:
        await player.until(lambda player=player: player.pulse["phase"] != "lobby")


async def begin_writing(table):
    """Gives the letter."""
    for player in table:
        await player.reach("writing")
    return table[0].pulse["letter"]


async def stop(table, words):
    """The host calls STOP, and the others' drafts count as they stand."""
    await table[0].send_sheet("stop", words)
    for player in table:
        await player.until(lambda player=player: player.pulse["phase"] != "writing")


async def challenge(player, word):
    claims = re.findall(r'(?s)data-claim="(\d+)"(.*?)</li>', await room_page(player))
    [number] = [int(number) for number, claim in claims if f">{word}<" in claim]
    await player.send("challenge", claim=number, on=True)


async def see_round_out(table, turn):
    for player in table:
        await player.until(lambda player=player: _is_past(player, turn))


async def play_to_the_end(table, sheets_for):
    """`sheets_for` gives each player's words for a letter."""
    while table[0].pulse["phase"] != "finished":
        sheets = sheets_for(await begin_writing(table))
        for player, words in zip(table, sheets, strict=True):
            await player.save(words)
        turn = table[0].pulse["turn"]
        await stop(table, sheets[0])
        await see_round_out(table, turn)


def listed_sheet(letter):
    return [listed(category, letter) for category in CLASSIC_CATEGORIES]


async def page(player, path, **request):
    return (await player.http.get(path, **request)).raise_for_status().text


async def room_page(player):
    return await page(player, f"/r/{player.code}/")


async def download(player):
    return json.loads(await page(player, "/profile/download/"))


async def scores(player):
    """By seat, as the room's page shows them."""
    cards = await room_page(player)
    return dict(re.findall(r'data-seat="(\d+)" data-score="(-?\d+)"', cards))


def _is_past(player, turn):
    return player.pulse["turn"] != turn or player.pulse["phase"] == "finished"
