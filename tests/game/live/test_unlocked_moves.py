"""Votes that go round the lock count just as those that take it."""

import pytest

from game.live import rooms
from game.live.database import as_datetime
from game.models import PlayedAnswer, Presence
from game.rules.match import Phase
from game.rules.refusal import Reason
from game.sockets import commands
from tests.support.game import refused
from tests.support.live import LiveGame, at_once


@pytest.fixture
def game(words):
    """Four people, with two of the host's words before them."""
    game = LiveGame(guests=3)
    game.send(game.host, "start").until(Phase.WRITING).save(game.host, 1, "*zzy", "*qqy")
    return game.until(Phase.REVIEW)


def votes(game):
    return [ballot.votes for ballot in game.room.round.ballots]


def test_a_vote_after_another_costs_one_statement(game, django_assert_num_queries):
    game.send(game.guest, "vote", ballot=0, up=True)
    version = game.row.version
    vote = commands.parse('{"type": "vote", "turn": [1, 1], "ballot": 1, "up": false}')
    with django_assert_num_queries(1):
        vote.perform(game.id, game.guest.pk, game.now)
    assert (votes(game), game.row.version) == ([{4: True}, {4: False}], version + 1)


def test_a_vote_keeps_what_changed_since_the_last(game):
    game.send(game.guest, "vote", ballot=0, up=True)
    game.send(game.host, "lock", on=True)
    game.send(game.players[1], "vote", ballot=0, up=False)
    assert game.room.locked_to is not None
    assert votes(game)[0] == {4: True, 2: False}


def test_someone_who_has_left_since_the_last_vote_has_none(game):
    game.send(game.players[1], "vote", ballot=0, up=True)
    rooms.leave(game.id, game.guest.pk, game.now)
    with refused(Reason.NOT_SEATED):
        game.send(game.guest, "vote", ballot=0, up=False)
    assert votes(game)[0] == {2: True}


def test_a_vote_after_the_deadline_is_refused(game):
    game.send(game.guest, "vote", ballot=0, up=True)
    game.now = game.room.current.deadline - 1
    Presence.objects.update(heard_at=as_datetime(game.now))
    game.send(game.guest, "vote", ballot=1, up=True)
    game.now += 2
    with refused(Reason.OUT_OF_PHASE):
        game.send(game.guest, "vote", ballot=0, up=False)
    assert PlayedAnswer.objects.get(text__endswith="zzy").votes == {"4": True}


@pytest.mark.django_db(transaction=True)
def test_simultaneous_votes_all_count_and_the_last_ends_the_review(game):
    casts = [(player, ballot) for player in game.players[1:] for ballot in (0, 1)]
    at_once(lambda cast: game.send(cast[0], "vote", ballot=cast[1], up=True), casts)
    assert game.room.phase is Phase.SCORES
    stored = PlayedAnswer.objects.exclude(text="").values_list("votes", flat=True)
    assert list(stored) == [dict.fromkeys("234", True)] * 2
