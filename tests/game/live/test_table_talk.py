"""Skipping a letter, holding the scores, hints, awards, the evening's wins, and only watching."""

import pytest

from accounts.models import Player
from game.live import drafts, rooms
from game.live.players import identities
from game.models import PlayedRound
from game.rules import timing
from game.rules.match import Feat, Phase
from game.rules.refusal import Refusal
from game.screens.screen import Screen, SharedView
from game.screens.view import NOBODY
from tests.support.live import LiveGame, give_account, visitor


def region(game, viewer, name):
    screen = Screen(SharedView(rooms.snapshot(game.id)), viewer, "en")
    return next(each.html for each in screen.changed_regions() if each.id == name)


def test_a_skipped_letter_costs_no_round_and_its_sheets_count_for_nothing(game):
    skipped, turn, words = game.room.round.letter, game.room.turn, game.sheet("*namea")
    game.save(game.guest, 1, "*namea")
    game.send(game.host, "skip_letter")
    assert f"The host skipped {skipped}" in region(game, NOBODY, "banner")
    game.until(Phase.WRITING)
    assert game.room.current.deadline == pytest.approx(game.now + 60)
    assert drafts.find(game.id, game.guest.pk, game.room.turn).words == game.sheet()
    with pytest.raises(Refusal, match="stale"):
        game.send(game.guest, "stop", turn=turn, seq=9, words=words)
    game.until(Phase.FINISHED)
    played = dict(PlayedRound.objects.values_list("number", "letter"))
    assert (sorted(played), skipped in played.values()) == ([1, 2, 3], False)


def test_a_letter_is_skipped_once_a_round_early_and_before_any_stop(game):
    def is_refused():
        with pytest.raises(Refusal, match="no_skipping"):
            game.send(game.host, "skip_letter")
        return game.until(Phase.SCORES).until(
            Phase.WRITING if game.room.round.number < 3 else Phase.SCORES
        )

    game.send(game.host, "skip_letter").until(Phase.WRITING)
    is_refused().stop(game.guest, "*namea")
    is_refused().now += timing.SKIP
    for player in game.players:
        rooms.arrive(game.id, visitor(player), game.now - 1)
    is_refused()


@pytest.mark.parametrize(("letters", "skips"), [("ABC", 0), ("ABCD", 1), ("ABCDEF", 3)])
def test_skipping_never_leaves_a_match_short_of_letters(words, letters, skips):
    game = LiveGame()
    game.send(game.host, "options", rule_set="custom", rounds=3).send(
        game.host, "letters", on=False
    )
    game.send(game.host, "letters", on=True, letters=letters).send(game.host, "start")
    for _ in range(3):
        if rooms.snapshot(game.until(Phase.WRITING).id).round.may_skip:
            game.send(game.host, "skip_letter")
        game.until(Phase.SCORES)
    assert len(set(game.until(Phase.FINISHED).room.current.drawn)) == 3 + skips


def test_the_scores_stay_while_held_but_not_for_ever(game):
    held_at = game.play_round().send(game.host, "hold").now
    assert game.until(Phase.REEL).now == pytest.approx(held_at + timing.HOLD)
    let_go_at = game.play_round().send(game.host, "hold").send(game.host, "hold", on=False).now
    assert game.until(Phase.REEL).now == pytest.approx(let_go_at + timing.GO_ON)


def test_each_player_is_shown_unwritten_words_for_their_own_blanks(game):
    letter = game.room.round.letter
    game.play_round(["*namea", "", "*animala", "*planta", "*objecta"], ["", "*citya"])
    host, guest = (region(game, player.pk, "desk") for player in game.players)
    assert (f"{letter}cityb" in host, "citya" in host, "nameb" in host) == (True, False, False)
    assert (f"{letter}nameb" in guest, "cityb" in guest) == (True, False)
    assert "could have written" not in region(game, NOBODY, "desk")


def test_awards_go_to_the_best_of_the_match_and_not_to_a_stop_on_rubbish(game):
    game.now += 1
    game.stop(game.guest, "Ж").until(Phase.SCORES).until(Phase.WRITING)
    game.now += 4
    rare = game.sheet("*nameb")[0]
    game.stop(game.host, "*nameb", "*citya", "*animala").until(Phase.SCORES)
    game.play_round([], ["*unlisted"]).until(Phase.FINISHED)
    awards = {each.feat: each for each in game.room.current.awards}
    assert {each.seat for each in awards.values()} == {1}
    assert awards[Feat.FASTEST_STOP].measure == pytest.approx(4)
    assert (awards[Feat.RAREST_WORD].word, awards[Feat.BEST_ROUND].measure) == (rare, 35)


def test_the_evenings_wins_outlast_leaving_and_logging_in(game):
    game.play_round([], ["*namea"]).send(game.host, "end_match").send(game.host, "start")
    rooms.leave(game.id, game.host.pk, game.now)  # Nothing was scored, so this is no win.
    rooms.arrive(game.id, visitor(game.host), game.now)
    game.send(game.guest, "start").play_round([], ["*namea"]).send(game.guest, "end_match")
    member = Player.objects.create(name="Member")
    identities.merge(game.guest.pk, member.pk, game.now)
    rooms.leave(game.id, member.pk, game.now)
    cards = rooms.arrive(game.id, visitor(member), game.now).view.cards
    assert {card.seat.name: card.wins for card in cards} == {"A": 0, "Member": 2}


def test_whoever_only_watches_is_never_seated_until_they_ask(game):
    television = Player.objects.create(name="TV")
    rooms.arrive(game.id, visitor(television), game.now, wants_seat=False)
    assert len(game.until(Phase.FINISHED).room.seats) == 2
    assert rooms.arrive(game.id, visitor(television), game.now).view.card_of(television.pk)
    assert rooms.arrive(game.id, visitor(television), game.now, wants_seat=False).view.card_of(
        television.pk
    )


def test_every_joint_winner_stands_on_the_podium(words):
    game = LiveGame(guests=0, rounds=1)
    give_account(game.host)
    game.send(game.host, "reopen")
    game.id = rooms.find(game.room.moved_to)[0].pk
    game.players += [game.arrive(name) for name in "BCDE"]
    game.send(game.host, "start").play_round(*[["*namea"]] * 4).until(Phase.FINISHED)
    assert region(game, NOBODY, "stage").count('data-place="1"') == 4
