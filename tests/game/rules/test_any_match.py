"""Whatever people do, in whatever order, the invariants hold and the match ends."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import hosting, last_word, lobby, teams, writing
from game.rules.advance import advance, next_due
from game.rules.amendment import Action
from game.rules.bots import STYLES
from game.rules.claim import Finding
from game.rules.match import Phase, Result
from game.rules.options import CLASSIC_CATEGORIES, OwnCategory, Points, Review, RuleSet, StopRule
from game.rules.refusal import Refusal
from game.rules.room import Room
from game.rules.seat import Level
from game.screens.public import public_view
from game.screens.screen import Screen, SharedView
from game.screens.view import NOBODY
from tests.support.game import AI, NAMES, A, B, C, D, E, Game

players = st.sampled_from([A, B, C, *NAMES])
words = st.lists(
    st.sampled_from(["", "*ecretx", "*ecrety?", "*?", "9ecretz", "*ecretx~!?", "*ecret *ig"]),
    max_size=5,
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


def on_show(game, place):
    """The number of a ballot that is open in the reveal, if there is one."""
    ballots = game.room.round.ballots if game.room.reveal else ()
    numbers = [n for n, ballot in enumerate(ballots) if ballot.column == game.room.reveal.column]
    return numbers[place % len(numbers)] if numbers else 0


def say(game, move, people, place, on):
    for player in people:
        with suppress(Refusal):
            others = [on_show(game, place + 1)] * (move is Game.pair)
            move(game, player, on_show(game, place), *others, on)


def ready(game, player):
    game.play(writing.say_ready(game.room, player, True))


def hold(game, on):
    game.play(hosting.hold(game.room, game.world, game.host, on))


def sit_out(game, on):
    game.play(hosting.sit_out(game.room, game.host, on))


def pass_on(game, player):
    game.play(hosting.pass_on(game.room, game.host, player))


def pick_team(game, player, team):
    game.play(teams.pick(game.room, player, team, None))


def replace_category(game, column):
    game.play(last_word.replace_category(game.room, game.host, column, OwnCategory("New")))


def reach(game, phase):
    for _ in range(40):
        if game.phase is not phase:
            next_moment(game, 1)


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
        step(ready, players),
        step(
            say,
            st.sampled_from([Game.object, Game.heart, Game.pair]),
            st.lists(players, max_size=5),
            st.integers(0, 2),
            st.sampled_from([True, True, False]),
        ),
        step(Game.reply_to_guess, players, st.booleans(), st.integers(0, 3)),
        step(Game.go_on),
        step(Game.go_back),
        step(hold, st.booleans()),
        step(reach, st.sampled_from([Phase.REVIEW, Phase.SCORES])),
        *[step(Game.amend, st.sampled_from(Action), st.integers(0, 1), players, players)] * 2,
        step(replace_category, st.integers(0, 4)),
        step(sit_out, st.booleans()),
        step(pass_on, players),
        step(pick_team, players, st.integers(1, 3)),
    ),
    min_size=20,
    max_size=80,
)


@st.composite
def games(draw):
    is_big = draw(st.booleans())
    game = Game(
        *([B, C, D, E, *range(E + 1, E + 4)] if is_big else draw(st.sampled_from([[B], [B, C]]))),
        capacity=30 if is_big else 4,
        rule_set=draw(st.sampled_from([RuleSet.CUSTOM, RuleSet.CUSTOM, RuleSet.CLASSIC])),
        one_box_a_word=draw(st.booleans()),
        alliteration=draw(st.booleans()),
        strict_spelling=draw(st.booleans()),
        family_filter=draw(st.booleans()),
        bots=draw(st.lists(st.sampled_from(list(STYLES)), max_size=1)),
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
    if is_big:
        game.play(teams.set_count(game.room, A, draw(st.sampled_from([0, 2, 3]))))
    sit_out(game, len(game.room.seats) > 2 and draw(st.integers(0, 3)) == 0)
    if draw(st.integers(0, 4)):
        game.sheets(*(draw(words) for _ in range(4 if is_big else 2)))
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


def assert_scores_follow_the_options(room):
    round, options = room.round, room.options
    assert not {seat.id for seat in room.non_players} & {*round.sheets, *room.current.totals}
    scoring = [
        (seat, column, round.amended_sheets[seat][column].counts_as, round.sheets[seat][column].key)
        for seat, score in (round.scores if room.phase is Phase.SCORES else {}).items()
        for column, mark in enumerate(score.marks)
        if mark.points
    ]
    if options.points is Points.PARTY:
        assert len({(column, word) for _, column, word, _ in scoring}) == len(scoring)
    if options.one_box_a_word:
        assert len({(seat, key) for seat, _, _, key in scoring}) == len(scoring)
    for team, points in round.team_points.items():
        members = [round.points.get(seat.id, 0) for seat in room.contestants if seat.team == team]
        assert min(members) <= points <= max(members)


def assert_invariants(game):
    room = game.room
    people = [s.player for s in room.seats if not s.bot] + [w.player for w in room.watchers]
    assert len(room.players) <= room.capacity
    assert all(seat.plays or seat.id == room.host for seat in room.seats)
    assert all(bool(seat.team) == bool(room.teams) for seat in room.players)
    assert len(people) == len(set(people))
    assert len({seat.name.casefold() for seat in room.seats}) == len(room.seats)
    assert game.host or not room.present
    is_attended = any(s.is_present and (s.plays or not room.is_playing) for s in room.seats)
    assert (room.deserted_at is None) == is_attended or not room.people
    assert next_due(room, game.world) > game.now
    assert msgspec.json.decode(msgspec.json.encode(room), type=Room) == room
    if room.match:
        assert len(set(room.match.drawn)) == room.round.number <= room.options.rounds
        most = (100 if room.options.points is Points.STOP else 55) + 25 * room.options.alliteration
        assert_scores_follow_the_options(room)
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
        assert not any({*b.votes, *b.hearts} & set(b.authors) for b in room.round.ballots)
        hearts = [(ballot.column, seat) for ballot in room.round.ballots for seat in ballot.hearts]
        assert len(hearts) == len(set(hearts))
        assert len(room.round.stops) == len(set(room.round.stops))
    if room.is_playing:
        assert len(room.seats) + len(room.watchers) >= 2


@settings(max_examples=200)
@given(games(), steps)
def test_invariants_hold_and_the_match_ends(game, moves):
    for _ in play(game, moves):
        assert_invariants(game)
    game.wait(3 * 400 + 1800)
    assert game.room.closed or not game.room.is_playing
    if game.phase is Phase.FINISHED:
        totals = Counter()
        for (match, _), scores in game.scored.items():
            if match == game.room.matches_started:
                totals.update({seat: score.total for seat, score in scores.items()})
        standings = game.room.current.standings
        assert all(standing.total == totals[standing.seat.id] for standing in standings)
        best = {Result.WON, Result.DREW} if totals else {Result.UNDECIDED}
        assert best & {each.result for each in standings[: None if game.room.teams else 1]}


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


@settings(max_examples=25)
@given(games(), steps)
def test_every_screen_can_be_drawn_and_an_open_category_names_nobody(game, moves):
    for version, room in enumerate(play(game, moves)):
        shared = SharedView(public_view("BCDFG", version, room))
        for player in (A, B, NOBODY):
            screen = Screen(shared, player, "en")
            [stage] = (region.html for region in screen.changed_regions() if region.id == "stage")
            assert screen.frames(game.now)
            if room.reveal and room.reveal.is_open:
                assert ("data-box" in stage, 'class="who' in stage) == (False, False)
