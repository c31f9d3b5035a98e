"""A release's folder under saved/: its database as SQL, and the facts to expect of it."""

import gzip
import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

SAVED = Path(__file__).with_name("saved")
DUMP, FACTS = "database.sql.gz", "facts.json"
DAY = 24 * 60 * 60

DATE_AND_TIME = re.compile(r"(?<=')\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
UNIX_TIME = re.compile(r"(?<![\w.])\d{10}(?!\w)")

# Every list is loaded again at the next start, as after an upgrade that changed them all.
# A few shipped words stay, for migrations to work on and for that load to replace.
STRIP = """
DELETE FROM wordlists_word
WHERE NOT curated AND NOT (language = 'en' AND category = 'animal' AND key LIKE 'mo%');
DELETE FROM wordlists_spelling WHERE word_id NOT IN (SELECT id FROM wordlists_word);
DELETE FROM wordlists_loadedlist;
"""


def write(release, data_folder, facts):
    with closing(sqlite3.connect(data_folder / "pensdown.sqlite3")) as database:
        database.executescript(STRIP)
        dump = "\n".join(database.iterdump())
    release.mkdir(parents=True)
    (release / DUMP).write_bytes(gzip.compress(dump.encode(), mtime=0))
    facts = {"saved_at": int(time.time()), **facts}
    (release / FACTS).write_text(json.dumps(facts, indent=1) + "\n")


def restore(release, data_folder):
    """Fill a data folder as if its server had stopped just now, and give the facts."""
    facts = json.loads((release / FACTS).read_text())
    dump = gzip.decompress((release / DUMP).read_bytes()).decode()
    with closing(sqlite3.connect(data_folder / "pensdown.sqlite3")) as database:
        database.executescript(_moved_to_now(dump, facts["saved_at"]))
    (data_folder / "secret-key").write_text(facts["secret_key"])
    return facts


def _moved_to_now(dump, saved_at):
    """Or the sessions would have expired, the guest been forgotten and the room abandoned.

    It works on the text, so it needs to know no release's tables or room format.
    """
    age = int(time.time()) - saved_at

    def in_column(found):
        return str(datetime.fromisoformat(found[0]) + timedelta(seconds=age))

    def in_room(found):
        moment = int(found[0])
        return str(moment + age) if abs(moment - saved_at) < DAY else found[0]

    return UNIX_TIME.sub(in_room, DATE_AND_TIME.sub(in_column, dump))
