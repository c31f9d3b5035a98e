"""Whatever is sent, by whomever and whenever, it is obeyed or refused and the room goes on."""

from itertools import product
from random import Random, SystemRandom

import pytest
from django.conf import settings
from hypothesis import given, note
from hypothesis import strategies as st

from game.rules.match import Phase
from tests.game.sockets.any_frame import (
    FIELDS,
    Command,
    at_its_worst,
    hostile,
    seeds,
    spoilt,
    well_formed,
)
from tests.game.sockets.any_room import RULES, WITH_A_JUDGE, AnyRoom
from tests.support.fuzzing import errors, examples, undone
from tests.support.hostile import texts


def step(function, *arguments):
    return st.tuples(st.just(function), *arguments)


people = st.integers(0, 4)
hostile_sheets = st.builds(
    lambda seed, text: Command("draft", seed, (("words", text),)), seeds, texts
)
steps = st.sampled_from(
    [
        *[step(AnyRoom.obey, well_formed)] * 10,
        *[step(AnyRoom.obey, hostile)] * 6,
        *[step(AnyRoom.obey, hostile_sheets)] * 2,
        *[step(AnyRoom.next_phase)] * 2,
        step(AnyRoom.wait, st.sampled_from([0.5, 3, 11, 61, 130, 1801])),
        step(AnyRoom.come, people),
        step(AnyRoom.fall_silent, people) | step(AnyRoom.leave, people),
    ]
).flatmap(lambda chosen: chosen)


@pytest.fixture
def dice(monkeypatch):
    """The letters and the bots must repeat, or a failure could not be replayed."""
    dice = Random(0)
    monkeypatch.setattr(SystemRandom, "random", staticmethod(dice.random))
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(dice.getrandbits))
    return dice


def scenes():
    of_a_party = product(["party"], (Phase.LOBBY, Phase.WRITING, Phase.REVIEW, Phase.SCORES))
    for rules, phase in [*product(["stop"], Phase), ("classic", Phase.REVIEW), *of_a_party]:
        with undone():
            game = AnyRoom(rules)
            game.play_up_to(phase)
            yield game
            if phase is Phase.LOBBY:  # Again, with a seat free.
                game.leave(3), game.leave(2)
                yield game
            if game.room.reveal:  # Again, with a category closed.
                game.next_phase()
                yield game
            if phase is Phase.SCORES:  # Again, with one person left.
                game.leave(3), game.leave(2), game.leave(1)
                yield game


def spoil_where_accepted(game, command):
    @examples(len(FIELDS[command.kind]))
    @given(spoilt(command.kind, st.just(command.seed)))
    def send(hostile_twin):
        game.try_out(hostile_twin)

    send()
    for hostile_twin in at_its_worst(command):
        game.try_out(hostile_twin)


def test_every_command_is_accepted_somewhere_and_takes_hostile_values_there(words, dice, caplog):
    waiting = set(FIELDS)
    for game in scenes():
        for kind, seed in product(sorted(waiting), range(3)):
            if kind in waiting and game.try_out(command := Command(kind, seed)):
                waiting.remove(kind)
                if len(FIELDS[kind]) > 1:
                    spoil_where_accepted(game, command)
    assert (waiting, errors(caplog)) == (set(), [])


def visit(phase):
    return st.tuples(
        st.just(phase),
        st.sampled_from(WITH_A_JUDGE if phase is Phase.JUDGING else [*RULES]),
        st.sampled_from([code for code, _ in settings.LANGUAGES]),
        st.lists(steps, min_size=20, max_size=30),
    )


def play(phase, rules, language, moves):
    """Gives the kinds of command that were accepted."""
    note(f"Playing {rules} from {phase}")
    game = AnyRoom(rules, language)
    game.play_up_to(phase)
    with game.unless_closed():
        for function, *arguments in moves:
            function(game, *arguments)
            game.check()
        game.run_out()
        game.check()
    return game.accepted


@pytest.mark.long
def test_no_sequence_of_commands_breaks_a_room(words, dice, caplog):
    accepted = set()

    @examples(4)
    @given(st.tuples(*map(visit, Phase)))
    def begin_in_every_phase(visits):
        dice.seed(0)
        caplog.clear()
        for each in visits:
            with undone():
                accepted.update(play(*each))
            assert errors(caplog) == []

    begin_in_every_phase()
    assert len(accepted) > len(FIELDS) / 3
