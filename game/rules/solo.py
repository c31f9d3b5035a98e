"""Playing alone, to a script. The judge stands in for the table, and writing never pauses."""

from dataclasses import replace

from game.rules import judging, rarity, rounds, seating, timing, writing
from game.rules.claim import Claim
from game.rules.match import Phase
from game.rules.options import Options, Review, RuleSet, StopRule
from game.rules.room import Room
from game.rules.round import BotWord
from game.rules.script import Recording, Script, Solo
from game.rules.seat import Level, Seat
from game.rules.sheet import Answer, Verdict
from game.rules.world import World

DAILY_SECONDS = 90
DAILY_BOXES = 5
PLAYER, RIVAL = 1, 2
"""The seats."""
# The recorded table's refusals. Any other follows from the word and the options, so comes again.
REFUSALS = {
    Verdict.VOTED_OUT: Verdict.STRUCK,
    Verdict.STRUCK: Verdict.STRUCK,
    Verdict.GIVEN_UP: Verdict.GIVEN_UP,
    Verdict.HOST_REJECTED: Verdict.HOST_REJECTED,
    Verdict.JUDGED_INVALID: Verdict.JUDGED_INVALID,
}


def open_room(
    options: Options, script: Script, letters: str, player: Seat, rival: Seat | None = None
) -> Room:
    """`letters` are for the reel to spin through, which must not give away the later rounds."""
    options = replace(
        options,
        rounds=len(script.rounds),
        rule_set=RuleSet.CUSTOM,
        stop_rule=StopRule.FULL_TIME,
        review=Review.CHALLENGE,
        no_rushing=False,
        strict_bots=False,
        fresh="",
        categories=script.rounds[0].categories,
    )
    seats = (player, replace(rival, bot=Level.RECORDED)) if rival else (player,)
    return Room(len(seats), options, tuple(letters), seats, seats_dealt=len(seats), script=script)


def start(room: Room, world: World) -> Room:
    room = rounds.spin_reel(replace(room, matches_started=1), world)
    return room if _script(room).kind is Solo.DUEL else begin_writing(room, world)


def begin_writing(room: Room, world: World) -> Room:
    """The rival's words are planned only for their dots. The recording is what gets scored."""
    room = room.entering(Phase.WRITING, world.now, world.after(room.options.seconds))
    pace = recording.pace if (recording := _recording(room)) else ()
    dots = tuple(BotWord(world.after(seconds), RIVAL, n, "") for n, seconds in enumerate(pace))
    return room.with_round(replace(room.round, planned_words=dots))


def call_pens_down(room: Room, world: World) -> Room:
    """Writing ended at its deadline, however late a restart has made this call."""
    round = replace(room.round, planned_words=(), writing_ended_at=room.current.deadline)
    return room.with_round(round).entering(
        Phase.PENS_DOWN, world.now, world.now + timing.STILL_WRITING
    )


def has_stopped(room: Room, world: World) -> bool:
    return room.round.has_final_sheet(PLAYER)


def is_sheet_awaited(room: Room, world: World) -> bool:
    """A score is final once shown, so the words of a page that is offline are waited for."""
    is_away = not room.present or world.now < room.grace_until
    return is_away and not has_stopped(room, world)


def mark(room: Room, world: World) -> Room:
    room = _judged(_collect(room, world), world)
    if _script(room).kind is Solo.DUEL:
        return rounds.show_scores(room.with_hold(True), world)
    return rounds.finish(rounds.with_scores(_priced(room, world)), world)


def close(room: Room, world: World) -> Room:
    """A player who never came back is scored on their last draft, and gives up any later round."""
    if room.phase in (Phase.WRITING, Phase.PENS_DOWN):
        room = mark(room, world)
    if room.is_playing:
        is_complete = room.is_last_round and room.round.scores
        for seat in () if is_complete else room.people:
            room = seating.leave(room, seat.holder)
        room = rounds.finish(room, world)
    return replace(room, closed=True)


def _collect(room: Room, world: World) -> Room:
    [written], recording = world.collect_sheets().values(), _recording(room)
    words = {PLAYER: written, RIVAL: recording.words} if recording else {PLAYER: written}
    sheets = writing.check(room, world, words)
    if recording:
        sheets[RIVAL] = tuple(map(_as_recorded, sheets[RIVAL], recording.verdicts))
    # Nobody else is writing, so a STOP was only a way to hand in, and earns no bonus.
    return room.with_round(replace(room.round, sheets=sheets, bot_words=(), stops=()))


def _as_recorded(answer: Answer, verdict: Verdict) -> Answer:
    if verdict.is_accepted:
        return replace(answer, starts=True, flaw=None)
    return replace(answer, flaw=REFUSALS.get(verdict, answer.flaw))


def _judged(room: Room, world: World) -> Room:
    """A word that stood on the recorded sheet stands for both players."""
    claims = [
        Claim(entry.column, entry.answer, entry.authors, is_referred=RIVAL not in entry.authors)
        for entry in room.round.entries()
        if not entry.answer.listed
    ]
    room = room.with_round(replace(room.round, claims=tuple(claims), is_judged=True))
    disputes = judging.disputes(room)
    rulings = world.referee.rule(room.in_play, room.round.letter, list(disputes.values()))
    return judging.close(judging.with_rulings(room, dict(zip(disputes, rulings, strict=True))))


def _priced(room: Room, world: World) -> Room:
    round = room.round
    meant = {c.column: c.ruling.meant_key for c in round.claims if c.ruling}
    # Even a name counts as the one that it misspells, or a slip would make any name rare.
    sheet = [
        replace(answer, meant_key=meant.get(column) or answer.meant_key)
        for column, answer in enumerate(round.sheets[PLAYER])
    ]
    usages = world.referee.usage(room.in_play, round.letter, _script(room).day, sheet)
    priced = (replace(a, worth=rarity.worth(usage)) for a, usage in zip(sheet, usages, strict=True))
    return room.with_round(replace(round, sheets={PLAYER: tuple(priced)}))


def _script(room: Room) -> Script:
    assert room.script
    return room.script


def _recording(room: Room) -> Recording | None:
    recordings = _script(room).recordings
    return recordings[room.round.number - 1] if recordings else None
