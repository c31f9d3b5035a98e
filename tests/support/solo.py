"""Playing alone through the real pages, on a clock that the test turns."""

import json
import re
import time
from datetime import UTC, datetime
from string import ascii_uppercase

from django.test import Client

from accounts.identity import GUEST_KEY
from accounts.models import User
from game.live import drafts, rooms, timers
from game.live.players.limits import Visitor
from game.models import PlayedMatch
from game.sockets import commands
from game.views.daily import ZONE_COOKIE
from tests.support.client import PASSWORD
from wordlists.lists.shipped import Entry

NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
HOUR, DAY = 3600, 24 * 3600
CATEGORIES = ("name", "city", "animal", "plant", "object")
ENDINGS = ("bear", "lion", "wolf", "crab", "duck", "frog")
"""Of the everyday words, in order of rank. They are far enough apart to be no slips."""
RARE = "quetzal"


def lists(letters=ascii_uppercase, categories=CATEGORIES):
    def entries(category):
        words = [f"{letter}{category}{end}" for end in ENDINGS for letter in letters]
        rare = [Entry(f"{letter}{category}{RARE}") for letter in letters]
        return [Entry(word, rank=rank) for rank, word in enumerate(words, 1)] + rare

    return {f"en/{category}": entries(category) for category in categories}


class Clock:
    def __init__(self, monkeypatch, now=NOON):
        self.now = now
        monkeypatch.setattr(time, "time", lambda: self.now)

    def wait(self, seconds):
        """With nobody heard from."""
        self.now += seconds
        timers.sweep(self.now)


class Soloist:
    """A browser. Its socket's commands are performed directly."""

    def __init__(self, address="192.0.2.1", zone=0):
        self.browser, self.address, self.seq = Client(REMOTE_ADDR=address), address, 0
        self.browser.cookies[ZONE_COOKIE] = str(zone)

    @property
    def player(self):
        return self.browser.session[GUEST_KEY]

    @property
    def match(self):
        return PlayedMatch.objects.get(token=self.page.split("/")[2])

    @property
    def room(self):
        return self.match.room.read()

    @property
    def score(self):
        return int(re.search(r'is-you" data-score="(\d+)"', self.text())[1])

    def text(self, path=None):
        return self.browser.get(path or self.page, follow=True).text

    def start(self, path="/daily/", **form):
        self.page = self.browser.post(path, form).url
        return self.arrive() if self.match.room else self

    def log_in(self, username="ann"):
        if not User.objects.filter(username=username).exists():
            User.objects.create_user(username, password=PASSWORD)
        self.browser.post("/accounts/login/", {"login": username, "password": PASSWORD})
        return self

    def arrive(self):
        rooms.arrive(self.match.room_id, Visitor(self.address, self.player), time.time())
        return self

    def sheet(self, *words):
        """A word that begins with "+" is the box's listed word with that ending, and one that
        begins with "*" begins with the letter.
        """
        letter, slugs = self.room.round.letter, self.room.in_play.lists
        return [
            word.replace("+", f"{letter}{slug}").replace("*", letter)
            for slug, word in zip(slugs, [*words, *[""] * len(slugs)], strict=False)
        ]

    def save(self, *words):
        self.seq += 1
        room, turn = self.match.room_id, self.room.turn
        drafts.save(room, self.player, turn, self.seq, self.sheet(*words), time.time())
        return self

    def send(self, type, **fields):
        command = commands.parse(json.dumps({"type": type, "turn": self.room.turn, **fields}))
        command.perform(self.match.room_id, self.player, time.time())
        return self

    def hand_in(self, *words, type="hand_in"):
        self.seq += 1
        return self.send(type, seq=self.seq, words=self.sheet(*words))

    def stop(self, *words):
        return self.hand_in(*words, type="stop")

    def points(self):
        own = self.match.participants.get(bot="").answers
        return list(own.order_by("round__number", "column").values_list("points", flat=True))
