"""Whatever people do, in whatever order, the invariants hold and the match ends."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import lobby
from game.rules.advance import advance, next_due
from game.rules.claim import Finding
from game.rules.match import Phase, Result
from game.rules.options import CLASSIC_CATEGORIES, OwnCategory, Points, Review, StopRule
from game.rules.refusal import Refusal
from game.rules.room import Room
from game.rules.seat import Level
from game.screens.screen import Screen, SharedView
from game.screens.view import public_view
from tests.support.game import AI, NAMES, A, B, C, Game

players = st.sampled_from([A, B, C, *NAMES])
words = st.lists(
    st.sampled_from(["", "*ecretx", "*ecrety?", "*?", "9ecretz", "*ecretx~!?"]), max_size=5
)
words |= st.just(["*ecretx"] * 5)
seconds = st.sampled_from([0.5, 1, 3, 8.5, 10, 14, 45, 130])


def step(function, *arguments):
    return st.tuples(st.just(function), *arguments)


def write(game, player, sheet):
    if game.phase in (Phase.WRITING, Phase.PENS_DOWN):
        game.write(player, *sheet)


def hand_in_late(game, player, sheet):
    if game.room.match:
        game.hand_in_late(player, *sheet)


def propose(game):
    if game.room.match:
        game.propose(4, "*ecretp?", "*ecretq?")


def add_bot(game, player, level):
    game.play(lobby.add_bot(game.room, game.world, player, level))


def remove_bot(game, player, seat):
    game.play(lobby.remove_bot(game.room, player, seat))


def return_to_lobby(game, player):
    game.play(lobby.return_to_lobby(game.room, player))


def next_moment(game, times):
    for _ in range(times):
        if not game.room.closed:
            game.wait(game.due - game.now)


steps = st.lists(
    st.one_of(
        step(Game.arrive, players),
        step(Game.drop, players),
        step(Game.lag, players),
        step(Game.leave, players),
        step(Game.start, players),
        step(Game.stop, players),
        step(Game.hand_in, players),
        step(hand_in_late, players, words),
        step(Game.vote, players, st.booleans(), st.integers(0, 2)),
        step(Game.challenge, players, st.integers(0, 1), st.sampled_from([True, True, False])),
        step(Game.give_up, players, st.integers(0, 1)),
        step(Game.done, players),
        step(Game.rule, st.sampled_from(Finding)),
        step(Game.advise, st.sampled_from(Finding), st.sampled_from(Finding)),
        step(propose),
        step(Game.wait, seconds),
        step(Game.jump, seconds),
        step(next_moment, st.integers(1, 8)),
        step(write, players, words),
        step(add_bot, players, st.sampled_from(Level)),
        step(remove_bot, players, st.integers(1, 6)),
        step(return_to_lobby, players),
    ),
    min_size=20,
    max_size=80,
)


@st.composite
def games(draw):
    game = Game(
        *draw(st.sampled_from([[B], [B, C]])),
        bots=draw(st.lists(st.sampled_from(Level), max_size=1)),
        seed=draw(st.integers(0, 99)),
        stop_rule=draw(st.sampled_from(StopRule)),
        review=draw(st.sampled_from(Review)),
        points=draw(st.sampled_from(Points)),
        no_rushing=draw(st.booleans()),
        strict_bots=draw(st.booleans()),
        judge_hints=draw(st.booleans()),
        ai=draw(st.sampled_from([None, AI])),
        categories=(*CLASSIC_CATEGORIES[:4], draw(st.sampled_from(["object", OwnCategory("Odd")]))),
        rounds=3,
        seconds=45,
    )
    if draw(st.integers(0, 4)):
        game.writing().write(A, *draw(words)).write(B, *draw(words))
        game.wait(draw(st.sampled_from([0, 45])))
    return game


def play(game, moves):
    """Yield after every step."""
    for function, *arguments in moves:
        with suppress(Refusal):
            function(game, *arguments)
        if game.room.closed:
            return
        yield game.room


def assert_invariants(game):
    room = game.room
    people = [s.player for s in room.seats if not s.bot] + [w.player for w in room.watchers]
    assert len(room.seats) <= room.capacity
    assert len(people) == len(set(people))
    assert len({seat.name.casefold() for seat in room.seats}) == len(room.seats)
    assert game.host or not room.present
    assert (room.deserted_at is None) == bool(room.present) or not room.people
    assert next_due(room, game.world) > game.now
    assert msgspec.json.decode(msgspec.json.encode(room), type=Room) == room
    if room.match:
        assert len(set(room.match.drawn)) == room.round.number <= room.options.rounds
        most = 55 if room.options.points is Points.CLASSIC else 100
        assert all(0 <= s.total + s.penalty <= most for s in room.round.scores.values())
        for claim in room.round.claims:
            assert not set(claim.challengers) & set(claim.authors)
            assert set(claim.given_up_by) <= set(claim.authors)
            people = {seat.id for seat in room.contestants if not seat.bot}
            assert (
                not claim.is_struck
                or len(people & set(claim.challengers)) >= 2
                or not room.is_playing
            )
        assert not any(set(ballot.votes) & set(ballot.authors) for ballot in room.round.ballots)
        assert len(room.round.stops) == len(set(room.round.stops))
    if room.is_playing:
        assert len(room.seats) + len(room.watchers) >= 2


@settings(max_examples=200)
@given(games(), steps)
def test_invariants_hold_and_the_match_ends(game, moves):
    for _ in play(game, moves):
        assert_invariants(game)
    game.wait(3 * 120 + 1800)
    assert game.room.closed or not game.room.is_playing
    if game.phase is Phase.FINISHED:
        totals = Counter()
        for (match, _), scores in game.scored.items():
            if match == game.room.matches_started:
                totals.update({seat: score.total for seat, score in scores.items()})
        standings = game.room.current.standings
        assert all(standing.total == totals[standing.seat.id] for standing in standings)
        assert standings[0].result in ((Result.WON, Result.DREW) if totals else (Result.UNDECIDED,))


@settings(max_examples=100)
@given(games(), steps, st.floats(0, 2000))
def test_advancing_twice_equals_advancing_once(game, moves, later):
    for room in play(game, moves):
        world = replace(game.world, now=game.now + later)
        once = advance(room, world)
        assert advance(once, world) == once


@settings(max_examples=100)
@given(games(), steps, st.floats(0, 0.999))
def test_nothing_happens_before_the_room_is_due(game, moves, share):
    for room in play(game, moves):
        early = game.now + (game.due - game.now) * share
        assert advance(room, replace(game.world, now=early)) == room


@settings(max_examples=25)
@given(games(), steps)
def test_no_word_is_sent_to_anyone_whose_sheet_may_still_change(game, moves):
    for version, room in enumerate(play(game, moves)):
        view = public_view("BCDFG", version, room)
        is_writing = room.phase in (Phase.WRITING, Phase.PENS_DOWN)
        sent = msgspec.json.encode(view).decode() if is_writing else ""
        for player in NAMES if is_writing else view.missing:
            screen = Screen(SharedView(view), player, "en")
            sent += str(screen.pulse(game.now))
            sent += "".join(region.html for region in screen.changed_regions())
        assert "botword" not in sent
        assert "ecret" not in sent
