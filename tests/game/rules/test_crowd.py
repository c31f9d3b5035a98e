from collections import Counter

import pytest

from game.rules import hosting, lobby, timing
from game.rules.match import Phase
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.rules.sheet import Verdict
from tests.support.game import PARTY, STOP, A, B, C, D, E, Game, crowd, refused

CLASS = range(A, A + 30)


def reviewing(word, **options):
    """Thirty different sheets of five such words."""
    sheets = [[word.format(f"{n}x{column}") for column in range(5)] for n in range(30)]
    return crowd(30, **options).sheets(*sheets).until(Phase.REVIEW)


def test_a_big_room_seats_those_who_were_watching_and_switches_the_filter_on():
    game = Game(B, C, D, E)
    game.play(hosting.enlarge(game.room, A, 12))
    assert (len(game.room.seats), game.room.capacity, game.room.options.family_filter) == (
        5,
        12,
        True,
    )
    with refused(Reason.NO_BIG_ROOMS):
        hosting.enlarge(Game().room, A, 0)


def test_thirty_seats_share_six_colors_evenly_and_bots_never_run_out_of_names():
    game = crowd(1, bots=[Level.EASY] * 29)
    assert Counter(seat.color for seat in game.room.seats) == dict.fromkeys(range(6), 5)
    assert len({seat.name for seat in game.room.seats}) == 30
    with refused(Reason.NO_FREE_SEAT):
        lobby.add_bot(game.room, game.world, A, Level.EASY)


@pytest.mark.parametrize(("options", "hand", "seconds"), [({}, 10, 14), (STOP, 20, 20)])
def test_nobody_is_asked_about_more_than_they_can_read_and_every_answer_is_seen(
    options, hand, seconds
):
    game = reviewing("*{}?", **options)
    hands, entries = game.room.round.hands, game.room.round.under_review
    assert ({len(its) for its in hands.values()}, game.left) == ({hand}, seconds)
    assert set().union(*hands.values()) == set(range(150))
    assert not any(seat in entries[n].authors for seat, its in hands.items() for n in its)
    unasked = next(n for n in range(150) if n not in hands[1] and 1 not in entries[n].authors)
    with refused(Reason.NOT_UNDER_REVIEW):
        game.challenge(A, unasked) if options else game.vote(A, False, unasked)


@pytest.mark.parametrize(("word", "needed"), [("*odd?", 10), ("*listed", 15)])
@pytest.mark.parametrize("options", [STOP, PARTY])
def test_a_third_of_a_crowd_strikes_an_unlisted_word_and_it_takes_most_for_a_listed_one(
    options, word, needed
):
    for count in (needed - 1, needed):
        game = crowd(30, **options).sheets([word]).until(Phase.REVIEW)
        for rival in CLASS[1 : 1 + count]:
            game.challenge(rival, word) if options is STOP else game.object(rival, word)
        assert (game.until(Phase.SCORES).marks(A)[0][0] is Verdict.STRUCK) == (count == needed)


def test_unlisted_answers_are_dealt_before_listed_ones():
    sheets = [[f"*{n}x{column}" + "?" * (n == 0) for column in range(5)] for n in range(30)]
    round = crowd(30, **STOP).sheets(*sheets).until(Phase.REVIEW).room.round
    unlisted = {n for n, claim in enumerate(round.claims) if not claim.answer.listed}
    assert all(unlisted < set(hand) for seat, hand in round.hands.items() if seat != 1)


@pytest.mark.parametrize("options", [{}, STOP, PARTY])
def test_once_three_quarters_are_done_the_rest_have_five_seconds(options):
    game = reviewing("*{}?", **options)
    for player in CLASS[:23]:
        assert game.left > timing.STRAGGLERS
        for number in () if options else game.room.round.hands[game.seat(player).id]:
            game.vote(player, True, number)
        game.done(*[player] * bool(options))
    assert game.left == timing.STRAGGLERS


def test_a_late_word_is_dealt_to_a_few():
    game = crowd(10).lag(B).sheets(["*odd?"]).until(Phase.REVIEW).hand_in_late(B, "*late?")
    asked = [seat for seat, hand in game.room.round.hands.items() if 1 in hand]
    assert (len(asked), game.seat(B).id in asked) == (5, False)


def test_a_big_room_with_six_players_reviews_as_a_table_does():
    game = crowd(6, **STOP).sheets(["*odd?"]).until(Phase.REVIEW)
    assert game.room.round.hands == {}


def test_the_family_filter_masks_a_name_whenever_it_turns_up():
    game = Game(B).arrive(C, "So rude")
    game.play(hosting.enlarge(game.room, A, 30)).arrive(D, "rude too")
    assert [seat.name for seat in game.room.seats] == ["A", "B", "•••", "••• 2"]
