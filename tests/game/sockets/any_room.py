"""A busy room in the database, which is checked after whatever is done to it."""

import json
from contextlib import contextmanager, suppress
from random import Random

import msgspec
from django.test import TestCase

from accounts.models import Player
from game.live import categories, drafts, matchmaking, rooms, timers
from game.live.database import as_datetime
from game.live.store import RoomGone
from game.models import LiveRoom, Presence
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.screens.screen import Screen, SharedView
from game.screens.view import NOBODY
from game.sockets import commands
from tests.game.sockets.any_frame import sheet
from tests.support.client import merged
from tests.support.fuzzing import undone
from tests.support.live import LiveGame, give_account, visitor

RULES = {
    "classic": {"rounds": 3},
    "stop": {"rule_set": "stop", "rounds": 2},
    "custom": {"rule_set": "custom", "rounds": 2, "categories": ["name", "Films"]},
    "turkish": {"rule_set": "custom", "rounds": 2, "language": "tr", "review": "challenge"},
    "korean": {"rule_set": "custom", "rounds": 1, "language": "ko", "strict_bots": True},
    "party": {"rule_set": "party", "rounds": 2, "fresh": "", "strict_spelling": True},
    "class": {"rule_set": "custom", "rounds": 2, "alliteration": True, "one_box_a_word": True},
    "random": None,
}
WITH_A_JUDGE = ("stop", "turkish", "random")
IN_BIG_ROOMS = ("party", "class")
TRIES = 8


class AnyRoom(LiveGame):
    """Three people, a bot if there is a host, a watcher and an outsider."""

    def __init__(self, rules, language="en"):
        if RULES[rules]:
            self._open(RULES[rules])
            if rules in IN_BIG_ROOMS:
                self._fill_a_big_room()
        else:
            self._gather()
        self.watcher = self.arrive("Watcher")
        self.people = [*self.players, self.watcher, Player.objects.create(name="Outsider")]
        categories.save_set_up(
            self.host.pk if self.host.user else give_account(self.host).pk, "Own", Options(rounds=3)
        )
        self.silent, self.accepted = set(), set()
        self.slow = [self.players[1]]  # So that a sheet may come late.
        self.language = language
        self._open_screens()

    def _open_screens(self):
        self.shared = SharedView(rooms.snapshot(self.id))
        self.pulses = {}
        viewers = [NOBODY, *(person.pk for person in self.people)]
        self.screens = [Screen(self.shared, viewer, self.language) for viewer in viewers]

    def _open(self, options):
        super().__init__(guests=2)
        self.send(self.host, "options", **options).send(self.host, "add_bot", level="hard")
        if not self.room.letters:  # The language has no lists here.
            self.send(self.host, "letters", on=True)

    def _fill_a_big_room(self):
        self.send(give_account(self.host), "enlarge").send(self.host, "teams", count=2)
        for _ in range(3):
            self.send(self.host, "add_bot", level="easy")

    def _gather(self):
        self.now = 1_800_000_000.0
        self.players = [Player.objects.create(name=name) for name in "ABC"]
        self.host = self.players[0]
        [self.id] = {matchmaking.search(visitor(player), "en", self.now) for player in self.players}

    def play_up_to(self, phase):
        """With words on the sheets, a dispute and a claim to a seat, for commands to bite on."""
        if phase is not Phase.LOBBY and not self.room.is_random:
            self.send(self.host, "start")
        while self.room.phase not in (phase, Phase.FINISHED):
            self._prepare_for_more()
            self.next_phase()
        self._prepare_for_more()
        self.check()
        assert self.room.phase is phase

    def _prepare_for_more(self):
        room, (first, second, third) = self.room, self.players
        with suppress(Refusal):
            if room.phase is Phase.WRITING:
                guess = ["*animalaa", "*animala"] if room.options.lists[2:3] == ("animal",) else []
                self.save(first, 1, "*namea", "*unlisted", *guess[:1])
                self.save(third, 1, "", "", *guess[1:])
                drafts.save(self.id, second.pk, room.turn, 1, sheet(room, Random(0)), self.now)
            elif room.phase is Phase.REVIEW:
                self.send(third, "challenge", claim=0)
            elif room.phase is Phase.SCORES:
                self.drop(third).send(self.watcher, "ask_for_seat", seat=3)

    def obey(self, command):
        """From one person after another, until it is accepted."""
        rng, room = Random(command.seed), self.room
        senders = rng.sample(self.people, len(self.people)) + [self.host] * TRIES
        return any(self.receive(sender, command.frame(room, rng)) for sender in senders[:TRIES])

    def try_out(self, command):
        """Obey it, look at the screens, and take it back."""
        with undone():
            if is_accepted := self.obey(command):
                self._open_screens()
                self.check()
        return is_accepted

    def receive(self, sender, frame):
        with suppress(Refusal), _committing():
            message = commands.parse(frame)
            if isinstance(message, commands.Move):
                message.perform(self.id, sender.pk, self.now)
            elif isinstance(message, commands.SaveDraft):
                drafts.save(self.id, sender.pk, message.turn, message.seq, message.words, self.now)
            self.accepted.add(message.kind)
            return True
        return False

    def come(self, who):
        self.silent.discard(self.people[who].pk)
        with suppress(Refusal), _committing():
            rooms.arrive(self.id, visitor(self.people[who]), self.now)

    def fall_silent(self, who):
        self.silent.add(self.people[who].pk)
        self.wait(11)

    def leave(self, who):
        with _committing():
            rooms.leave(self.id, self.people[who].pk, self.now)

    def wait(self, seconds):
        self.now += seconds
        Presence.objects.exclude(player__in=self.silent).update(heard_at=as_datetime(self.now))
        with _committing():
            timers.wake(self.id, self.now)

    def next_phase(self):
        room = self.room
        if room.is_gathering:
            self.wait(6)
            for player in self.players:
                matchmaking.answer_roll_call(self.id, player.pk, self.now)
        elif room.is_playing:
            self.wait(max(1, room.current.deadline - self.now) + 0.01)
            self.confirm_sheets()

    def check(self):
        self.shared.take_view(rooms.snapshot(self.id))
        for screen in self.screens:
            for frame in screen.frames(self.now):
                if frame.encode().startswith(b"{"):
                    self.pulses[screen] = merged(self.pulses.get(screen), json.loads(frame))
            # The changes that a page was sent add up to the pulse that a new page would get.
            whole = json.loads(msgspec.json.encode(screen.pulse(self.now)))
            assert self.pulses[screen] | {"type": "pulse", "now": self.now} == whole

    def run_out(self):
        """Time alone ends the match, or closes a room in which nobody is left."""
        for _ in range(400):
            room = self.room
            if not room.is_playing:
                return
            self.wait(1800) if room.is_paused else self.next_phase()
        raise AssertionError(f"Stuck in {self.room.phase}")

    @contextmanager
    def unless_closed(self):
        try:
            yield
        except (RoomGone, LiveRoom.DoesNotExist):
            assert not LiveRoom.objects.filter(pk=self.id).exists()


def _committing():
    """The test's own transaction would keep back whatever waits for a commit."""
    return TestCase.captureOnCommitCallbacks(execute=True)
