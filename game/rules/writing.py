"""The writing phase, from the first word to the last sheet handed in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.rules import bots, timing
from game.rules.match import Phase
from game.rules.options import Options, StopRule
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.round import BotStop, BotWord
from game.rules.seat import PlayerId, Seat, SeatId, toggled
from game.rules.sheet import Sheet
from game.rules.world import World

TIME_AFTER_STOP = {StopRule.COUNTDOWN: timing.COUNTDOWN, StopRule.INSTANT: 0.0}


def begin(room: Room, world: World) -> Room:
    room = room.entering(Phase.WRITING, world.now, world.after(room.options.seconds))
    shut_for = stop_shut_for(room.in_play) * world.time_scale
    room = room.with_round(replace(room.round, stop_shut_for=shut_for))
    room = _plan_bots(room, world)
    for column in room.round.proposals:
        room = _plan_proposed(room, world, column)
    return _drop_late_plans(room)


def stop_shut_for(options: Options) -> float:
    is_shut = options.no_rushing and options.stop_rule is not StopRule.NONE
    return timing.NO_RUSHING_A_CATEGORY * options.boxes if is_shut else 0.0


def stop_opens_at(room: Room) -> float:
    return room.current.began_at + room.round.stop_shut_for


def stop(room: Room, world: World, player: PlayerId, words: Sequence[str]) -> Room:
    seat = room.require_player(player, Phase.WRITING)
    require(room.options.stop_rule is not StopRule.NONE, Reason.OUT_OF_PHASE)
    require(seat.id not in room.round.stops, Reason.SHEET_LOCKED)
    require(not room.options.no_rushing or world.now >= stop_opens_at(room), Reason.RUSHING)
    if room.options.stop_rule is StopRule.INSTANT:
        faults = world.referee.faults(room.in_play, room.round.letter, words)
        require(not any(faults), Reason.UNFINISHED_SHEET)
    require(any(words) or room.script, Reason.EMPTY_SHEET)
    return _press_stop(room, world, seat.id)


def say_ready(room: Room, player: PlayerId, on: bool) -> Room:
    """With no STOP, writing ends early only if everyone agrees. It locks no sheet."""
    seat = room.require_player(player, Phase.WRITING)
    require(room.options.stop_rule is StopRule.NONE, Reason.OUT_OF_PHASE)
    return room.with_round(replace(room.round, done=toggled(room.round.done, seat.id, on)))


def move_bots(room: Room, world: World) -> Room:
    round = room.round
    due_stops = sorted((s for s in round.planned_stops if s.at <= world.now), key=lambda s: s.at)
    room = room.with_round(
        replace(
            round,
            bot_words=(*round.bot_words, *(w for w in round.planned_words if w.at <= world.now)),
            planned_words=tuple(w for w in round.planned_words if w.at > world.now),
            planned_stops=tuple(s for s in round.planned_stops if s.at > world.now),
        )
    )
    # An instant STOP ends the writing, so only the first bot gets to press it.
    for due in due_stops[: 1 if room.options.stop_rule is StopRule.INSTANT else None]:
        room = _press_stop(room, world, due.seat)
    return room


def wanting_proposals(room: Room) -> list[int]:
    """The columns that bots can fill only with words from the AI judge."""
    has_bots = room.has_bots and not room.script
    if not (room.has_full_ai and has_bots and room.phase in (Phase.REEL, Phase.WRITING)):
        return []
    without_list = (column for column, slug in enumerate(room.in_play.lists) if not slug)
    return [column for column in without_list if column not in room.round.proposals]


def take_proposals(room: Room, world: World, column: int, words: Sequence[str]) -> Room:
    require(words and column in wanting_proposals(room) and not room.is_paused, Reason.STALE)
    proposals = {**room.round.proposals, column: tuple(words)}
    room = room.with_round(replace(room.round, proposals=proposals))
    if room.phase is Phase.REEL:
        return room
    return _drop_late_plans(_plan_proposed(room, world, column))


def everyone_stopped(room: Room, world: World) -> bool:
    round = room.round
    cut_off = (seat for seat in room.people if world.now < may_be_writing_until(seat))
    writers = (*room.awaited(world.now), *cut_off)
    if room.options.stop_rule is StopRule.NONE:
        return all(seat.id in round.done for seat in writers)
    return not round.planned_words and all(seat.id in round.stops for seat in writers)


def may_be_writing_until(seat: Seat) -> float:
    """Until when an away player may be writing offline, counted from the first ping they missed."""
    if seat.away_since is None:
        return 0.0
    return seat.away_since - timing.AWAY_AFTER + timing.UNHEARD + timing.STILL_WRITING


def call_pens_down(room: Room, world: World) -> Room:
    round = room.round
    if room.options.stop_rule is StopRule.NONE:
        # Nobody waits for the bots, and finishing early takes no word from them.
        round = replace(round, bot_words=(*round.bot_words, *round.planned_words), done=())
    round = replace(round, planned_words=(), planned_stops=())
    room = room.with_round(replace(round, writing_ended_at=world.now))
    # Whatever made this call late may still be keeping the last keystrokes from arriving.
    has_stalled = world.now > room.current.deadline + timing.HAND_IN
    wait = timing.HAND_IN_AFTER_STALL if has_stalled else timing.HAND_IN
    return room.entering(Phase.PENS_DOWN, world.now, world.now + wait)


def hand_in(room: Room, world: World, player: PlayerId) -> Room:
    seat = room.require_player(player, Phase.PENS_DOWN)
    round = room.round
    require(not round.has_final_sheet(seat.id), Reason.SHEET_LOCKED)
    if nobody_has_answered(room, world) and world.now >= room.current.deadline:
        # However late the first sheet comes, the others get their usual time to follow it.
        room = room.with_deadline(world.now + timing.HAND_IN)
    return room.with_round(replace(round, handed_in=(*round.handed_in, seat.id)))


def nobody_has_answered(room: Room, world: World) -> bool:
    """No final sheet has come yet, so everyone may be offline and the match about to pause."""
    answered = {room.round.has_final_sheet(seat.id) for seat in room.people}
    return answered == {False} and world.now < room.current.began_at + timing.AWAY_AFTER


def every_sheet_is_in(room: Room, world: World) -> bool:
    return all(room.round.has_final_sheet(seat.id) for seat in room.awaited(world.now))


def collect(room: Room, world: World) -> Room:
    """Gather every seat's words and have the referee say what they are."""
    written = world.collect_sheets()
    words = {
        seat.id: _bot_sheet(room, seat.id) if seat.player is None else written[seat.player]
        for seat in room.players
    }
    missing = tuple(seat.id for seat in room.people if not room.round.has_final_sheet(seat.id))
    sheets = check(room, world, words)
    round = replace(room.round, sheets=sheets, bot_words=(), missing=missing, absent=missing)
    return room.with_round(round)


def check(room: Room, world: World, words: Mapping[SeatId, Sequence[str]]) -> dict[SeatId, Sheet]:
    sheets = world.referee.check(room.in_play, room.round.letter, list(words.values()))
    if room.is_filtered:
        sheets = world.referee.mask(room.in_play, sheets)
    return dict(zip(words, sheets, strict=True))


def _bot_sheet(room: Room, seat: SeatId) -> list[str]:
    words = {word.column: word.text for word in room.round.bot_words if word.seat == seat}
    return [words.get(column, "") for column in range(room.in_play.boxes)]


def _press_stop(room: Room, world: World, seat: SeatId) -> Room:
    is_first = not room.round.stops
    room = room.with_round(replace(room.round, stops=(*room.round.stops, seat)))
    if is_first:
        took = world.now - room.current.began_at
        room = room.with_round(replace(room.round, stopped_after=took))
    if is_first and (left := TIME_AFTER_STOP.get(room.options.stop_rule)) is not None:
        room = room.with_deadline(min(room.current.deadline, world.after(left)))
    return _drop_late_plans(room)


def _plan_bots(room: Room, world: World) -> Room:
    levels = {seat.id: seat.bot for seat in room.seats if seat.bot}
    if not levels:
        return room
    known = world.referee.everyday_words(room.in_play, room.round.letter)
    words: list[BotWord] = []
    stops: list[BotStop] = []
    for seat, level in levels.items():
        sheet = bots.plan_words(seat, level, room.in_play, known, world, taken=words)
        words += sheet
        if planned := bots.plan_stop(level, room.in_play, known, sheet, world):
            stops.append(replace(planned, at=max(planned.at, stop_opens_at(room))))
    round = replace(room.round, planned_words=tuple(words), planned_stops=tuple(stops))
    return room.with_round(round)


def _plan_proposed(room: Room, world: World, column: int) -> Room:
    """A bot that meant to press STOP sooner waits until it has written the word."""
    round = room.round
    for seat in room.seats:
        if word := seat.bot and bots.plan_proposed_word(seat.id, seat.bot, column, round, world):
            stops = tuple(
                replace(stop, at=max(stop.at, word.at)) if stop.seat == seat.id else stop
                for stop in round.planned_stops
            )
            round = replace(round, planned_words=(*round.planned_words, word), planned_stops=stops)
    return room.with_round(round)


def _drop_late_plans(room: Room) -> Room:
    """Nobody should wait for a word that a bot has no time to write."""
    round, deadline = room.round, room.current.deadline
    return room.with_round(
        replace(
            round,
            planned_words=tuple(word for word in round.planned_words if word.at < deadline),
            planned_stops=tuple(stop for stop in round.planned_stops if stop.at < deadline),
        )
    )
