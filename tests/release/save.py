"""Save this release's database, by playing on a real server: `python -m tests.release.save`."""

import asyncio
import re
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.release import curating, playing, saved_database
from tests.support.client import PASSWORD, Client
from tests.support.server import Server, run_pensdown

SECRET_KEY = "a-throw-away-key-that-signs-only-the-sessions-of-the-saved-databases"
USERNAME, SET_UP = "ada", "Camping"
EDITS = {"added": "mumblewump", "edited": "marmot", "alias": "murmeltier", "removed": "mongoose"}
STOP_RULES = {
    "rule_set": "stop",
    "categories": ["animal", "food", "Things in a tent"],
    "rounds": 3,
    "seconds": 180,
}
# The host's sheet and the guest's. The guest's animal is there to be challenged.
SHEETS = {
    "B": [["badger", "bread", "blanket"], ["banana", "bread", "boots"]],
    "P": [["penguin", "pizza", "pillow"], ["potato", "pizza", "pegs"]],
    "S": [["sheep", "soup", "stove"], ["spinach", "soup", "socks"]],
}


def main():
    release = saved_database.SAVED / version("pensdown")
    if release.exists():
        sys.exit(f"{release} is saved already, and later versions must open it as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "secret-key").write_text(SECRET_KEY)
        with Server(folder, time_scale=0.25) as server:
            facts = asyncio.run(spend_an_evening(server))
        saved_database.write(release, folder, facts)
    print(f"Saved {release}")


async def spend_an_evening(server):
    host, guest = table = Client(server.url), Client(server.url)
    await host.sign_up(USERNAME)
    await curate(server, host)
    await host.create_room("Ada")
    await guest.join(host.code)
    await guest.send("rename", name="Gül")
    await finish_a_classic_match(table)
    duel = await play_alone(table)
    await set_up_stop_rules(host)
    await play_a_round_with_a_challenge(table)
    facts = await leave_in_mid_writing(table) | {"duel": duel}
    for player in table:
        assert not player.refusals, player.refusals
        await player.close()
    return facts


async def curate(server, curator):
    run_pensdown("addcurator", USERNAME, "--data-dir", server.folder).check_returncode()
    await curating.add(curator, EDITS["added"])
    await curating.give_alias(curator, EDITS["edited"], EDITS["alias"])
    await curating.remove(curator, EDITS["removed"])


async def finish_a_classic_match(table):
    def sheets_for(letter):
        return [playing.listed_sheet(letter), [f"{letter}ovo", "", "", "", ""]]

    await playing.start(table, rounds=3)
    await playing.play_to_the_end(table, sheets_for)
    await table[0].send("lobby")
    for player in table:
        await player.reach("lobby")


async def play_alone(table):
    """The guest plays the daily sheet, and a stranger the host's challenge. Gives its link."""
    host, guest = table
    alone, stranger = Client(guest.url), Client(guest.url)
    alone.http.cookies = guest.http.cookies
    link = (await host.post("/", to=f"/r/{host.code}/match/1/beat/")).headers["location"]
    for player, path in ((alone, "/daily/"), (stranger, link)):
        page = (await player.post(path, name="Kim")).headers["location"]
        player.code = re.search(r'"code": "(\w+)"', await playing.page(player, page))[1]
        await player.connect()
        while not player.reader.done():
            await player.until(lambda p=player: p.reader.done() or p.pulse["phase"] != "reel")
            await write_or_go_on(player)
        await player.close()
    return link


async def write_or_go_on(player):
    moment = player.pulse["turn"], player.pulse["phase"]
    if moment[1] == "writing":
        await player.send_sheet("stop", playing.listed_sheet(player.pulse["letter"]))
    else:
        await player.send("next")
    while moment == (player.pulse["turn"], player.pulse["phase"]):
        if player.reader.done():
            return
        await asyncio.sleep(0.05)


async def set_up_stop_rules(host):
    await host.send("options", **STOP_RULES)
    await host.send("letters", on=False)
    await host.send("letters", letters="".join(SHEETS), on=True)
    await host.send("add_bot", level="easy")
    await host.send("save_set_up", name=SET_UP)


async def play_a_round_with_a_challenge(table):
    host, guest = table
    await playing.start(table)
    own, guests = SHEETS[await playing.begin_writing(table)]
    turn = host.pulse["turn"]
    await guest.save(guests)
    await playing.stop(table, own)
    await playing.challenge(host, guests[0])
    await playing.see_round_out(table, turn)


async def leave_in_mid_writing(table):
    host, guest = table
    letter = await playing.begin_writing(table)
    own, guests = SHEETS[letter]
    await host.save([own[0], own[1][:3], ""])
    await guest.save(guests)
    return {
        "secret_key": SECRET_KEY,
        "log_in": {"login": USERNAME, "password": PASSWORD},
        "set_up": SET_UP,
        "edits": EDITS,
        "room": {"code": host.code, "turn": host.pulse["turn"], "letter": letter},
        "seconds_left": host.seconds_left,
        "scores": await playing.scores(host),
        "sheets": SHEETS,
        "players": [await facts_of(player) for player in table],
    }


async def facts_of(player):
    return {
        "cookies": {"pensdown_session": player.http.cookies["pensdown_session"]},
        "seat": player.pulse["seat"],
        "draft": player.saved["words"],
        "download": without_times(await playing.download(player)),
    }


def without_times(data):
    """They are moved when the database is restored."""
    if isinstance(data, list):
        return [without_times(each) for each in data]
    if isinstance(data, dict):
        times = ("_at", "date_joined", "last_login")
        return {name: without_times(v) for name, v in data.items() if not name.endswith(times)}
    return data


if __name__ == "__main__":
    main()
