import pytest

from game.live import drafts
from game.models import Draft, PlayedAnswer
from game.rules.match import Phase
from game.rules.refusal import Reason
from tests.support.game import refused


def scored(player):
    answers = PlayedAnswer.objects.filter(participant__player=player).exclude(text="")
    return [text[1:] for text in answers.order_by("pk").values_list("text", flat=True)]


def test_a_keystroke_costs_one_statement_and_leaves_the_room_alone(game, django_assert_num_queries):
    game.save(game.host, 1, "*na")
    version, turn, sheet = game.row.version, game.room.turn, game.sheet("*namea")
    with django_assert_num_queries(1):
        drafts.save(game.id, game.host.pk, turn, 2, sheet, game.now)
    assert game.row.version == version


def test_a_draft_that_was_overtaken_changes_nothing(game):
    game.save(game.host, 2, "*new")
    assert game.save(game.host, 1, "*old").words == game.sheet("*new")


def test_the_last_saved_sheet_of_someone_offline_is_scored(game):
    game.save(game.guest, 1, "*namea")
    game.until(Phase.SCORES)
    assert scored(game.guest) == ["namea"]


def test_stop_carries_the_sheet_and_locks_it(game):
    game.save(game.host, 1, "*na")
    game.stop(game.host, "*namea")
    with refused(Reason.SHEET_LOCKED):
        game.save(game.host, 200, "*nameb")
    game.until(Phase.SCORES)
    assert scored(game.host) == ["namea"]


def test_a_draft_that_arrives_after_the_sheets_were_read_is_refused(game):
    game.until(Phase.SCORES)
    with refused(Reason.SHEET_LOCKED):
        game.save(game.host, 1, "*namea")


def test_an_idle_device_neither_blanks_the_sheet_nor_ends_the_wait(game):
    game.save(game.host, 5, "*nam")
    game.stop(game.guest, "*nameb").until(Phase.PENS_DOWN)
    game.send(game.host, "hand_in", seq=1, words=game.sheet())
    assert game.room.phase is Phase.PENS_DOWN
    game.send(game.host, "hand_in", seq=6, words=game.sheet("*namea"))
    assert scored(game.host) == ["namea"]


def test_commands_from_the_last_round_are_dropped(game):
    turn, sheet = game.room.turn, game.sheet("*namea")
    game.until(Phase.SCORES).until(Phase.WRITING)
    with refused(Reason.STALE):
        game.send(game.host, "stop", turn=turn, seq=9, words=sheet)
    with refused(Reason.STALE):
        drafts.save(game.id, game.host.pk, turn, 9, sheet, game.now)
    assert game.room.round.stops == ()


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (["x" * 41, "", "", "", ""], Reason.BAD_ANSWER),
        (["a\x00", "", "", "", ""], Reason.BAD_ANSWER),
        (["one"], Reason.MALFORMED),
        (["x"] * 6, Reason.MALFORMED),
        (["\u200b", " ", "\u3164", "", ""], Reason.EMPTY_SHEET),
    ],
)
def test_a_refused_stop_changes_nothing(game, sheet, reason):
    game.save(game.host, 1, "x" * 40)
    before = game.row.state, list(Draft.objects.order_by("pk").values())
    with refused(reason):
        game.send(game.host, "stop", seq=2, words=sheet)
    assert (game.row.state, list(Draft.objects.order_by("pk").values())) == before


def test_a_batch_saves_just_what_a_lone_draft_would(game):
    def sent(player, seq, *words, turn=game.room.turn, room=game.id):
        return room, drafts.checked(player.pk, turn, seq, game.sheet(*words))

    game.save(game.host, 5, "*old")
    batch = [
        sent(game.host, 5, "*overtaken"),
        sent(game.host, 9, "*stale", turn=(1, 2)),
        sent(game.host, 9, "*elsewhere", room=game.id + 1),
        sent(game.host, 9, *["*long"] * 6),
        sent(game.guest, 1, '*"ü\\😀', "*b"),
    ]
    assert drafts.save_together(batch, game.now) == {4}
    assert drafts.find(game.id, game.guest.pk, game.room.turn) == batch[4][1]
    game.until(Phase.SCORES)
    assert scored(game.host) == ["old"]
    assert drafts.save_together([sent(game.guest, 2, "*late")], game.now) == set()


def test_of_two_tabs_in_one_batch_only_a_draft_that_was_written_is_called_saved(game):
    turn = game.room.turn
    batch = [(game.id, drafts.checked(game.host.pk, turn, 1, game.sheet(w))) for w in "ab"]
    [place] = drafts.save_together(batch, game.now)
    assert drafts.find(game.id, game.host.pk, turn) == batch[place][1]
