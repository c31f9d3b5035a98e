"""Every command, sent by the host, a player, a watcher and an outsider."""

import json

import pytest

from accounts.models import Player
from game.live import categories, drafts, rooms
from game.models import Draft, PlayerReport, SetUp
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.sockets import commands
from tests.support.live import LiveGame, give_account
from wordlists.categories.catalogue import PACKS
from wordlists.models import Feedback

ROLES = ("host", "player", "watcher", "outsider")
HOST, SEATED, PRESENT = ROLES[:1], ROLES[:2], ROLES[:3]
SHEET = {"seq": 5, "words": ["*own", "", "", "", ""]}

# The command, the scene it belongs in, its fields, and who may send it.
COMMANDS = [
    ("options", "lobby", {"rounds": 8}, HOST),
    ("category", "lobby", {"name": "Films"}, HOST),
    ("pack", "lobby", {"pack": "PACK"}, HOST),
    ("surprise", "lobby", {}, HOST),
    ("letters", "lobby", {"on": False, "letters": "A"}, HOST),
    ("use_set_up", "lobby", {"set_up": "OWN_SET_UP"}, HOST),
    ("save_set_up", "lobby", {"name": "Friday"}, PRESENT),
    ("reopen", "lobby", {}, HOST),
    ("rename", "lobby", {"name": "New"}, PRESENT),
    ("add_bot", "free_seat", {"level": "easy"}, HOST),
    ("remove_bot", "lobby", {"seat": 4}, HOST),
    ("start", "lobby", {}, HOST),
    ("enlarge", "lobby", {}, HOST),
    ("sit_out", "lobby", {}, HOST),
    ("teams", "big_lobby", {"count": 3}, HOST),
    ("shuffle", "big_lobby", {}, HOST),
    ("team", "big_lobby", {"team": 2, "seat": 3}, HOST),
    ("ready", "no_stop", {}, SEATED),
    ("object", "reveal", {"ballot": 0}, SEATED),
    ("heart", "reveal", {"ballot": 0}, SEATED),
    ("pair", "reveal", {"ballot": 0, "other": 1}, SEATED),
    ("seen", "reveal", {"step": 1}, SEATED),
    ("go_on", "reveal", {"step": 1}, HOST),
    ("go_back", "revealed", {"step": 2}, HOST),
    ("hold", "reveal", {}, HOST),
    ("amend", "scores", {"action": "reject", "column": 0, "seat": 1}, HOST),
    ("replace_category", "between_rounds", {"column": 0, "name": "Films"}, HOST),
    ("lobby", "finished", {}, HOST),
    ("draft", "writing", SHEET, SEATED),
    ("stop", "writing", SHEET, SEATED),
    ("hand_in", "pens_down", SHEET, SEATED),
    ("hand_in", "players_sheet_missing", SHEET, ("player",)),
    ("vote", "vote", {"ballot": 0, "up": False}, SEATED),
    ("challenge", "challenge", {"claim": 0}, SEATED),
    ("give_up", "players_word_disputed", {"claim": 0}, ("player",)),
    ("guess", "players_slip", {"entry": 0, "same": False}, ("player",)),
    ("done", "challenge", {}, SEATED),
    ("report", "scores", {"category": "name", "text": "*namea"}, SEATED),
    ("remove", "writing", {"player": "THIRD"}, HOST),
    ("lock", "writing", {}, HOST),
    ("pass_host", "writing", {"player": "THIRD"}, HOST),
    ("skip_letter", "writing", {}, HOST),
    ("hold", "scores", {}, HOST),
    ("next", "host_alone", {}, HOST),
    ("end_match", "writing", {}, HOST),
    ("ask_for_seat", "third_away", {"seat": 3}, ("watcher",)),
    ("answer_request", "asked", {"player": "WATCHER", "seat": 3, "allow": True}, HOST),
    ("report_player", "writing", {"player": "THIRD", "offence": "name"}, PRESENT),
]


class Scene(LiveGame):
    """Three people and a bot fill the room. All have accounts, so none is refused for that."""

    def __init__(self, name):
        super().__init__(guests=2)
        review = "challenge" if name in ("challenge", "players_word_disputed") else "vote"
        self.send(self.host, "options", rule_set="custom", review=review, rounds=1)
        self.send(self.host, "add_bot", level="easy")
        self.host, self.player, self.third = self.players
        self.watcher, self.outsider = self.arrive("W"), Player.objects.create(name="O")
        for role in ROLES:
            categories.save_set_up(
                give_account(getattr(self, role), role).pk, "Own", Options(rounds=3)
            )
        getattr(self, f"_{name}")()

    def _lobby(self):
        pass

    def _free_seat(self):
        self._writing()
        self.send(self.host, "remove", player=self.third.pk).send(self.host, "end_match")
        self.send(self.host, "lobby").send(self.host, "remove_bot", seat=4)

    def _writing(self):
        self.send(self.host, "start").until(Phase.WRITING)

    def _big_lobby(self):
        rooms.leave(self.id, self.watcher.pk, self.now)
        self.send(self.host, "enlarge").send(self.host, "teams", count=2)

    def _no_stop(self):
        self.send(self.host, "options", stop_rule="none")._writing()

    def _reveal(self):
        """The first ballot is the third player's, since they are in alphabetical order."""
        self.send(self.host, "options", review="reveal")._writing()
        self.save(self.third, 1, "*aardvark")
        self.save(self.player, 1, "*unlisted")
        self.until(Phase.REVIEW)

    def _revealed(self):
        self._reveal()
        self.send(self.host, "go_on", step=1)

    def _between_rounds(self):
        self.send(self.host, "options", rounds=2)._scores()

    def _pens_down(self):
        self._writing()
        self.until(Phase.PENS_DOWN)

    def _vote(self, author=None):
        self._writing()
        self.save(author or self.third, 1, "*unlisted")
        self.until(Phase.REVIEW)

    def _challenge(self):
        self._vote()

    def _players_word_disputed(self):
        self._vote(self.player)
        self.send(self.third, "challenge", claim=self.claim)

    def _players_slip(self):
        self._writing()
        self.save(self.player, 1, "", "", "*animalaa")
        self.save(self.third, 1, "", "", "*animala")
        self.until(Phase.REVIEW)

    def _scores(self):
        self.send(self.host, "start").play_round(["*namea"])

    def _players_sheet_missing(self):
        self.slow = [self.player]
        self._scores()

    def _host_alone(self):
        self._scores()
        for other in (self.player, self.third):
            rooms.leave(self.id, other.pk, self.now)

    def _finished(self):
        self.send(self.host, "start").until(Phase.FINISHED)

    def _third_away(self):
        self._writing()
        self.drop(self.third)

    def _asked(self):
        self._third_away()
        self.send(self.watcher, "ask_for_seat", seat=3)

    @property
    def claim(self):
        words = [claim.answer.text[1:] for claim in self.room.round.claims]
        return words.index("unlisted")

    def attempt(self, sender, type, fields):
        known = {
            "THIRD": self.third.pk,
            "WATCHER": self.watcher.pk,
            "OWN_SET_UP": SetUp.objects.get(player=sender).pk,
            "PACK": next(iter(PACKS)),
        }
        letter = self.room.round.letter if self.room.match else ""
        fields = json.loads(json.dumps(fields).replace("*", letter))
        fields = {name: known.get(str(value), value) for name, value in fields.items()}
        fields |= {"claim": self.claim} if "claim" in fields else {}
        if type == "draft":
            drafts.save(self.id, sender.pk, self.room.turn, now=self.now, **fields)
        else:
            self.send(sender, type, **fields)

    def everything(self):
        tables = (Draft, Feedback, PlayerReport, SetUp)
        return self.room, [list(table.objects.order_by("pk").values()) for table in tables]


def test_every_command_is_in_the_table():
    known = {kind.__struct_config__.tag for kind in commands._decoder.type.__args__}
    changing_nothing = {"ping", "pong", "react", "check_sheet"}
    assert known - changing_nothing == {command for command, *_ in COMMANDS}


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize(
    ("type", "scene", "fields", "allowed"), COMMANDS, ids=lambda v: str(v)[:14]
)
def test_a_command_is_obeyed_only_from_those_who_may(words, role, type, scene, fields, allowed):
    game = Scene(scene)
    sender, before = getattr(game, role), game.everything()
    if role in allowed:
        game.attempt(sender, type, fields)
        assert game.everything() != before
    else:
        with pytest.raises(Refusal):
            game.attempt(sender, type, fields)
        assert game.everything() == before


@pytest.mark.parametrize("type", ["draft", "stop", "hand_in", "rename", "vote", "done"])
@pytest.mark.parametrize("field", ["seat", "player"])
def test_no_move_of_ones_own_can_name_another_seat(type, field):
    fields = next(fields for command, _, fields, _ in COMMANDS if command == type)
    message = {"type": type, "turn": [1, 1], **fields}
    assert commands.parse(json.dumps(message)).kind == type
    with pytest.raises(Refusal):
        commands.parse(json.dumps({**message, field: 2}))


def test_nobody_can_use_anothers_set_up(words):
    game = Scene("lobby")
    with pytest.raises(Refusal, match="no_such_set_up"):
        game.send(game.host, "use_set_up", set_up=SetUp.objects.get(player=game.player).pk)
