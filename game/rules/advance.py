"""The passing of time. `advance` applies whatever is due, and may be called any number of times."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.rules import (
    judging,
    presence,
    random_rooms,
    reviewing,
    rounds,
    seat_requests,
    seating,
    solo,
    timing,
    writing,
)
from game.rules.match import Phase
from game.rules.room import Room
from game.rules.world import World


@dataclass(frozen=True, slots=True)
class Ending:
    """How a phase ends: at its deadline, or sooner if `early` says so, but never while `held`."""

    then: Callable[[Room, World], Room]
    early: Callable[[Room, World], bool] = lambda room, world: False
    held: Callable[[Room, World], bool] = lambda room, world: False


def _move_on(room: Room, world: World) -> Room:
    return rounds.move_on(random_rooms.forfeit_idle_seats(room), world)


ENDINGS = {
    Phase.REEL: Ending(writing.begin),
    Phase.WRITING: Ending(writing.call_pens_down, early=writing.everyone_stopped),
    Phase.PENS_DOWN: Ending(
        reviewing.begin, early=writing.every_sheet_is_in, held=writing.nobody_has_answered
    ),
    Phase.REVIEW: Ending(reviewing.end, early=reviewing.is_over),
    Phase.JUDGING: Ending(rounds.show_scores, early=judging.is_over),
    Phase.SCORES: Ending(_move_on),
}
SOLO_ENDINGS = ENDINGS | {
    Phase.REEL: Ending(solo.begin_writing),
    Phase.WRITING: Ending(solo.call_pens_down, early=solo.has_stopped),
    Phase.PENS_DOWN: Ending(solo.mark, early=solo.has_stopped, held=solo.is_sheet_awaited),
}


def advance(room: Room, world: World) -> Room:
    """New deadlines count from `world.now`, so a late call never races through unseen phases."""
    if room.ai_judge != world.ai_judge:
        room = replace(room, ai_judge=world.ai_judge)
    while (following := _step(room, world)) != room:
        room = following
    return room


def next_due(room: Room, world: World) -> float | None:
    """When an advanced room next needs `advance`. None once it is closed.

    `advance` is also due when someone has been silent for `AWAY_AFTER`. That time moves with every
    heartbeat, so the caller watches for it.
    """
    if room.closed:
        return None
    moments = [*presence.due_times(room), next_move(room) or 0.0, world.now + timing.LOOK_IN]
    if room.phase is Phase.WRITING:
        moments += map(writing.may_be_writing_until, room.seats)
    if room.phase is Phase.PENS_DOWN:
        moments.append(room.current.began_at + timing.AWAY_AFTER)
    if room.phase is Phase.REVIEW:
        moments.append(room.round.advice_due_by)
    return min(moment for moment in moments if moment > world.now)


def next_move(room: Room) -> float | None:
    """The next deadline or bot's move, which players would notice coming late."""
    if room.gathering and not room.gathering.is_alone:
        return room.gathering.until
    if room.is_paused or not room.is_playing:
        return None
    round = room.round
    planned = [word.at for word in round.planned_words] + [stop.at for stop in round.planned_stops]
    return min([room.current.deadline, *planned])


def _step(room: Room, world: World) -> Room:
    room = presence.mark_absences(room, world)
    if room.script and (room.closed or room.phase is Phase.FINISHED):
        return solo.close(room, world)
    if room.closed:
        return room
    if room.is_gathering:
        return random_rooms.gather(room, world)
    room = seating.mask_names(room, world.referee)
    room = seat_requests.drop_lapsed(presence.hand_over_host(room, world))
    if not room.is_playing:
        # Seat newcomers in a step of their own: that starts the grace which protects away seats.
        seated = seating.seat_watchers(room)
        return seated if seated != room else presence.free_away_seats(room, world)
    if not seating.can_go_on(room):
        return rounds.finish(room, world)
    return room if room.is_paused else _play(room, world)


def _play(room: Room, world: World) -> Room:
    if room.phase is Phase.WRITING:
        room = writing.move_bots(room, world)
    elif room.phase is Phase.REVIEW:
        room = reviewing.follow(room, world)
    ending = (SOLO_ENDINGS if room.script else ENDINGS)[room.phase]
    if ending.held(room, world):
        return room
    if world.now >= room.current.deadline or ending.early(room, world):
        return ending.then(room, world)
    return room
