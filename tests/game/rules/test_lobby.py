from dataclasses import replace

import pytest

from game.rules import lobby, seating
from game.rules.letters import letters_in_play
from game.rules.match import Phase
from game.rules.options import Options, Points
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import A, B, C, E, Game, Referee, refused

HOST_MOVES = {
    "options": lambda g, player: lobby.set_options(g.room, g.world, player, Options(rounds=3)),
    "add bot": lambda g, player: lobby.add_bot(g.room, g.world, player, Level.EASY),
    "remove bot": lambda g, player: lobby.remove_bot(g.room, player, 3),
    "start": lambda g, player: lobby.start(g.room, g.world, player),
}


def stock(**counts):
    categories = Options().categories
    return Referee({k: dict(zip(categories, row, strict=False)) for k, row in counts.items()})


@pytest.mark.parametrize("move", HOST_MOVES.values(), ids=HOST_MOVES)
def test_only_the_host_runs_the_lobby(move):
    game = Game(B, bots=[Level.EASY])
    assert move(game, A) != game.room
    with refused(Reason.NOT_HOST):
        move(game, B)
    with refused(Reason.NOT_SEATED):
        move(game, E)
    with refused(Reason.OUT_OF_PHASE):
        move(game.start(), A)


@pytest.mark.parametrize(
    "change", [{"rounds": 4}, {"seconds": 0}, {"categories": ("name",)}, {"points": Points.STOP}]
)
def test_classic_offers_only_its_own_options(change):
    game = Game()
    with refused(Reason.NO_SUCH_OPTION):
        lobby.set_options(game.room, game.world, A, replace(game.room.options, **change))


def test_a_match_needs_two_seats():
    with refused(Reason.TOO_FEW_PLAYERS):
        Game().start()
    assert Game(bots=[Level.EASY]).start().phase is Phase.REEL


def test_a_match_needs_a_letter_for_every_round():
    referee = stock(A=[2, 2, 2], B=[2, 2, 2], C=[2, 2, 2])
    with refused(Reason.TOO_FEW_LETTERS):
        Game(B, referee=referee).start()
    game = Game(B, referee=referee, rounds=3).start().until(Phase.FINISHED)
    assert sorted(game.room.current.drawn) == ["A", "B", "C"]


def test_a_playable_letter_has_two_everyday_words_in_three_categories():
    referee = stock(A=[2, 2, 2], B=[9, 9, 1, 1, 1], C=[])
    assert letters_in_play(Options(), referee) == ("A",)


def test_skipping_hard_letters_drops_the_thinnest_fifth():
    referee = stock(A=[9] * 5, B=[2] * 5, C=[9] * 5, D=[5] * 5, E=[3] * 5)
    assert letters_in_play(Options(skip_hard_letters=True), referee) == ("A", "C", "D", "E")


def test_bots_take_seats_like_people():
    game = Game(B, bots=[Level.EASY, Level.HARD])
    with refused(Reason.NO_FREE_SEAT):
        lobby.add_bot(game.room, game.world, A, Level.EASY)
    assert game.arrive(C).seat(C) is None
    assert game.play(lobby.remove_bot(game.room, A, 3)).seat(C)


def test_a_person_is_not_a_bot_to_remove():
    with refused(Reason.NO_SUCH_BOT):
        lobby.remove_bot(Game(B).room, A, 2)


def test_two_sams_are_told_apart():
    game = Game().arrive(B, "Sam").arrive(C, "sam")
    game.play(seating.rename(game.room, A, "Sam")).play(seating.rename(game.room, B, "Sam"))
    assert [seat.name for seat in game.room.seats] == ["Sam 3", "Sam", "sam 2"]
    assert len({seat.color for seat in game.room.seats}) == 3


def test_a_rematch_keeps_the_seats_and_options_and_starts_from_nothing():
    game = Game(B, rounds=3).writing().write(A, "*a").until(Phase.FINISHED)
    seats = game.room.seats
    game.start()
    assert (game.room.seats, game.room.options.rounds) == (seats, 3)
    assert (game.room.turn, game.total(A)) == ((2, 1), 0)


def test_the_host_may_go_back_to_the_lobby_after_a_match():
    game = Game(B).start().until(Phase.FINISHED)
    with refused(Reason.NOT_HOST):
        lobby.return_to_lobby(game.room, B)
    assert lobby.return_to_lobby(game.room, A).phase is Phase.LOBBY


def test_the_number_of_a_long_namesake_comes_first():
    game = Game().arrive(B, "Alexandra {name}").arrive(C, "Alexandra {name}")
    assert game.seat(C).name == "(2) Alexandra {name}"


def test_a_rematch_does_not_seat_someone_who_dropped_out_of_the_match():
    def ended_without(player, *others):
        game = Game(player, *others, rounds=3).start()
        for _ in range(3):
            game.until(Phase.REEL).until(Phase.WRITING)
        return game.drop(player).until(Phase.FINISHED)

    assert [seat.player for seat in ended_without(B, C).start().room.seats] == [A, C]
    assert lobby.obstacle(ended_without(B).room) is Reason.TOO_FEW_PLAYERS
