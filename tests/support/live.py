"""A room in the database, on a clock that the test turns."""

import json
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.models import Group
from django.db import connection
from django.test import Client

from accounts.identity import GUEST_KEY
from accounts.models import Player, User
from game.live import drafts, rooms, timers
from game.live.database import as_datetime
from game.live.players.limits import Visitor
from game.live.store import locked
from game.models import LiveRoom, Presence
from game.rules.match import Phase
from game.rules.options import Options
from game.sockets import commands
from tests.support.client import PASSWORD


def visitor(player, address=None):
    """Each player has an address of their own, unless one is given."""
    return Visitor(address or f"home of {player.pk}", player.pk)


def browser_of(player):
    client = Client()
    if player.user:
        client.force_login(player.user)
    else:
        session = client.session
        session[GUEST_KEY] = player.pk
        session.save()
    return client


def give_account(player, username="member"):
    player.user = User.objects.create_user(username, password=PASSWORD)
    player.save()
    return player


def staff(client, group):
    user = User.objects.create_user("staff", is_staff=True)
    user.groups.add(Group.objects.get(name=group))
    client.force_login(user)
    return client


def sent(signal, monkeypatch, argument):
    """A list that gains this argument whenever the signal is sent."""
    values = []
    monkeypatch.setattr(signal, "send", lambda sender, **named: values.append(named[argument]))
    return values


def at_once(action, people):
    def act(person):
        try:
            action(person)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(people)) as threads:
        list(threads.map(act, people))


class LiveGame:
    slow = ()
    """Whose pages hand no sheet in."""

    def __init__(self, guests=1, now=1_800_000_000.0, **options):
        self.now = now
        self.players = [Player.objects.create(name=name) for name in "ABCDEF"[: guests + 1]]
        self.host, self.guest = self.players[0], self.players[-1]
        self.id = rooms.open_room(visitor(self.host), self.host, Options(**options), now).pk
        for player in self.players:
            rooms.arrive(self.id, visitor(player), now)

    @property
    def row(self):
        return LiveRoom.objects.get(pk=self.id)

    @property
    def room(self):
        return self.row.read()

    def send(self, player, type, /, **fields):
        self.reply_to(player, type, **fields)
        return self

    def reply_to(self, player, type, /, **fields):
        """Gives the reply."""
        command = commands.parse(json.dumps({"type": type, "turn": self.room.turn, **fields}))
        return command.perform(self.id, player.pk, self.now)

    def arrive(self, name="Newcomer", **fields):
        player = Player.objects.create(name=name, **fields)
        rooms.arrive(self.id, visitor(player), self.now)
        return player

    def drop(self, player):
        """They have been silent for long enough to be away."""
        Presence.objects.filter(player=player).update(heard_at=as_datetime(self.now - 11))
        with locked(self.id, self.now):
            return self

    def play_round(self, *sheets):
        """One sheet for each player, from the host on, up to the score table."""
        self.until(Phase.WRITING)
        for player, words in zip(self.players, sheets, strict=False):
            self.save(player, 1, *words)
        return self.until(Phase.SCORES)

    def sheet(self, *words):
        """A word that begins with "*" begins with the round's letter."""
        blanks = [""] * (self.room.in_play.boxes - len(words))
        return [word.replace("*", self.room.round.letter) for word in words] + blanks

    def save(self, player, seq, *words):
        return drafts.save(self.id, player.pk, self.room.turn, seq, self.sheet(*words), self.now)

    def stop(self, player, *words, seq=100):
        return self.send(player, "stop", seq=seq, words=self.sheet(*words))

    def hand_in(self, player, *words, seq=100):
        return self.send(player, "hand_in", seq=seq, words=self.sheet(*words))

    def until(self, phase):
        """Follow `next_due_at`, as the clock does, with everyone heard from."""
        for _ in range(500):
            if self.room.phase is phase:
                return self
            self.now = self.row.next_due_at.timestamp()
            Presence.objects.update(heard_at=as_datetime(self.now))
            timers.sweep(self.now)
            self.confirm_sheets()
        raise AssertionError(f"Stuck in {self.room.phase}")

    def confirm_sheets(self):
        """The pages have nothing to add to their last drafts, and so may see the answers."""
        for player in Player.objects.filter(pk__in=rooms.snapshot(self.id).missing):
            if player not in self.slow:
                draft = drafts.find(self.id, player.pk, self.room.turn)
                self.send(player, "hand_in", seq=0, words=draft.words)
