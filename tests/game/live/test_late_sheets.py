"""The guest's page had no connection when writing ended."""

import pytest

from game.live import rooms
from game.models import Participant, PlayedAnswer, PlayedRound
from game.rules.match import Phase
from game.rules.refusal import Refusal
from tests.support.live import visitor


@pytest.fixture
def game(game):
    game.slow = [game.guest]
    return game.play_round(["*namea"], ["", "*citya"])


def on_record():
    answers = PlayedAnswer.objects.exclude(text="").order_by("participant__seat", "column")
    return [(each.participant.name, each.text[1:], each.points) for each in answers]


def test_history_has_the_round_once_as_it_was_last_scored(game):
    game.hand_in(game.guest, "*namea", "*citya")
    assert on_record() == [("A", "namea", 5), ("B", "namea", 5), ("B", "citya", 10)]
    assert [each.total for each in Participant.objects.order_by("seat")] == [5, 15]
    assert PlayedRound.objects.count() == 1


def test_an_idle_device_neither_undoes_the_draft_nor_ends_the_wait(game):
    game.hand_in(game.guest, "*nameb", seq=1)
    assert on_record() == [("A", "namea", 10), ("B", "citya", 10)]
    assert rooms.snapshot(game.id).missing == (game.guest.pk,)


def test_a_sheet_of_the_wrong_shape_leaves_room_for_the_right_one(game):
    with pytest.raises(Refusal, match="malformed"):
        game.send(game.guest, "hand_in", seq=9, words=["one"])
    assert rooms.snapshot(game.id).missing == (game.guest.pk,)


@pytest.mark.parametrize("phase", [Phase.SCORES, Phase.WRITING, Phase.FINISHED])
def test_a_page_can_ask_which_of_its_words_did_not_count(game, phase):
    words = game.sheet("*late", " *citya ")
    asked = {"turn": game.room.turn, "letter": game.room.round.letter, "words": words}
    reply = game.until(phase).reply_to(game.guest, "check_sheet", **asked)
    assert reply == {"tooLate": [words[0]]}


def test_words_for_a_seat_that_was_claimed_meanwhile_are_too_late(game):
    asked = {"turn": game.room.turn, "letter": game.room.round.letter, "words": game.sheet("*late")}
    again = game.drop(game.guest).arrive()
    game.send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    rooms.arrive(game.id, visitor(game.guest), game.now)
    for phase in (Phase.SCORES, Phase.WRITING):
        reply = game.until(phase).reply_to(game.guest, "check_sheet", **asked)
        assert reply == {"tooLate": asked["words"][:1]}


def test_words_for_a_skipped_letter_are_not_called_late(game):
    game.until(Phase.WRITING)
    asked = {"turn": game.room.turn, "letter": game.room.round.letter, "words": game.sheet("*late")}
    reply = game.send(game.host, "skip_letter").reply_to(game.guest, "check_sheet", **asked)
    assert reply == {"tooLate": []}
