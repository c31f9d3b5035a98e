from django.db.models import Sum

from game.live import rooms, timers
from game.models import LiveRoom, PlayedMatch, PlayedRound
from game.rules.match import Phase


def test_a_finished_match_is_stored_whole(game):
    for _ in range(3):
        game.until(Phase.WRITING).stop(game.host, "*namea", "*citya", "*animala", "Ж")
        game.stop(game.guest, "*namea", "*unheardof").send(game.host, "vote", ballot=0, up=False)
    game.until(Phase.FINISHED)
    played = PlayedMatch.objects.get()
    people = played.participants.order_by("seat").annotate(points=Sum("answers__points"))
    assert played.status == "finished"
    assert [(p.player, p.points, p.total, p.result) for p in people] == [
        (game.host, 75, 90, "won"),
        (game.guest, 15, 15, "lost"),
    ]
    assert [(r.first_stop, r.stop_bonus) for r in played.rounds.all()] == [(people[0], 5)] * 3
    rejected = people[1].answers.filter(verdict="voted_out")
    assert [(a.category, a.votes) for a in rejected] == [("city", {"1": False})] * 3


def test_waking_a_room_twice_scores_a_round_once(game):
    game.until(Phase.SCORES)
    version = game.row.version
    timers.wake(game.id, game.now)
    assert (PlayedRound.objects.count(), game.row.version) == (1, version)


def test_a_rematch_sent_as_the_last_table_runs_out_loses_no_record(game):
    for _ in range(3):
        game.until(Phase.WRITING).until(Phase.SCORES)
    game.now = game.room.current.deadline
    game.send(game.host, "start")
    played = PlayedMatch.objects.order_by("number")
    assert [(m.status, m.rounds.count()) for m in played] == [("finished", 3), ("running", 0)]


def test_a_leaver_is_on_record(game):
    rooms.leave(game.id, game.guest.pk, game.now)
    results = PlayedMatch.objects.get().participants.values_list("name", "result")
    assert dict(results) == {"A": "undecided", "B": "left"}


def test_a_deserted_match_is_abandoned_and_its_room_deleted(game):
    timers.sweep(game.now + 1801)
    assert not LiveRoom.objects.exists()
    assert PlayedMatch.objects.get().status == "abandoned"
