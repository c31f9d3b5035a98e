import pytest

from game.rules import lobby, random_rooms
from game.rules.match import Phase, Result
from game.rules.options import Options, Points, Review, StopRule
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import NAMES, A, B, C, D, E, Game, refused


class Strangers(Game):
    def __init__(self, *players):
        super().__init__()
        self.online, self.room = set(), random_rooms.open_room("en", self.referee)
        for player in players:
            self.search(player)

    def search(self, player):
        self.online.add(player)
        self.heard[player] = self.now
        return self.play(random_rooms.join(self.room, player, NAMES[player]))

    def play(self, room):
        super().play(room)
        for player in self.online:
            if (answered := random_rooms.answer_roll_call(self.room, player)) != self.room:
                super().play(answered)
        return self

    def round(self, *writers):
        self.until(Phase.WRITING)
        for player in writers:
            self.write(player, f"*x{player}")
        return self.until(Phase.SCORES).wait(8.5)

    @property
    def seated(self):
        return [seat.player for seat in self.room.seats]


def test_it_plays_the_default_stop_options_with_no_rushing():
    options = Strangers().room.options
    assert options.categories == ("name", "animal", "food", "color", "country")
    assert (options.rounds, options.seconds, options.no_rushing) == (5, 60, True)
    rules = options.stop_rule, options.review, options.points
    assert rules == (StopRule.INSTANT, Review.CHALLENGE, Points.STOP)


@pytest.mark.parametrize(
    "move",
    [
        lambda game: lobby.set_options(game.room, game.world, A, Options()),
        lambda game: lobby.add_bot(game.room, game.world, A, Level.EASY),
        lambda game: game.start(A),
    ],
)
def test_nobody_is_host(move):
    with refused(Reason.NOT_HOST):
        move(Strangers(A, B))


def test_it_starts_five_seconds_after_the_second_arrives():
    game = Strangers(A).wait(100).search(B).wait(3).search(C)
    assert game.wait(1.99).phase is Phase.LOBBY
    assert game.wait(0.02).phase is Phase.REEL


def test_it_starts_as_soon_as_it_is_full_and_then_seats_nobody():
    game = Strangers(A, B, C, D)
    assert game.phase is Phase.REEL
    with refused(Reason.OUT_OF_PHASE):
        game.search(E)
    assert game.leave(D).arrive(E).round(A, B, C).seated == [A, B, C]


def test_nobody_is_matched_with_themselves():
    game = Strangers(A, A).wait(60)
    assert (game.phase, game.seated) == (Phase.LOBBY, [A])


def test_a_lone_player_is_offered_bots_after_eight_seconds():
    game = Strangers(A)
    assert (game.room.gathering.is_alone, game.room.gathering.until - game.now) == (True, 8)


def test_the_wait_begins_again_when_the_second_player_leaves():
    game = Strangers(A, B).wait(4).leave(B).wait(0.5).search(C)
    assert game.wait(4.9).phase is Phase.LOBBY
    assert (game.wait(0.2).phase, game.seated) == (Phase.REEL, [A, C])


def test_someone_who_falls_silent_is_dropped():
    game = Strangers(A).drop(A).wait(7).search(B).wait(6)
    assert (game.phase, game.seated, game.room.is_open_to_search) == (Phase.LOBBY, [B], True)


def test_the_start_checks_again_who_is_there():
    game = Strangers(A, B, C).drop(A).search(D)
    assert (game.wait(2.9).phase, game.room.is_open_to_search) == (Phase.LOBBY, False)
    assert (game.wait(0.2).phase, game.seated) == (Phase.REEL, [B, C, D])


def test_whoever_answers_the_roll_call_alone_is_sent_to_search_again():
    game = Strangers(A).drop(A).search(B).wait(8.1)
    assert (game.phase, game.seated, game.room.is_open_to_search) == (Phase.LOBBY, [], False)
    assert game.wait(1900).room.closed


def test_two_rounds_in_a_row_without_typing_forfeit_a_seat():
    game = Strangers(A, B, C).round(A, B).round(A, C)
    assert game.seated == [A, B, C]
    assert game.round(A).seated == [A, C]
    assert [watcher.player for watcher in game.room.watchers] == [B]
    standings = game.round(A).room.current.standings
    assert [s.result for s in standings] == [Result.WON, Result.LEFT, Result.LEFT]


def test_a_match_in_which_nobody_types_ends_with_no_winner():
    game = Strangers(A, B).round().round()
    assert (game.phase, game.room.round.number) == (Phase.FINISHED, 2)
    assert {standing.result for standing in game.room.current.standings} == {Result.LEFT}
    assert game.wait(1900).room.closed


def test_among_friends_nobody_forfeits():
    assert len(Game(B).start().until(Phase.FINISHED).room.seats) == 2
