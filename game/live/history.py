"""Copying what was played into the history tables, in the transaction that played it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import msgspec

from game.live import drafts
from game.live.database import as_datetime
from game.live.refereeing import feedback
from game.live.solo import counts
from game.models import CategoryScore, Participant, PlayedAnswer, PlayedMatch, PlayedRound
from game.rules.match import Phase, Result
from game.rules.options import Category
from game.rules.room import Room
from game.rules.scoring import PENALTY, TARIFFS, Tariff
from game.rules.script import BY_RARITY, Solo
from game.rules.seat import PlayerId, Seat, SeatId
from game.rules.sheet import Mark, Verdict, by_box


def record(room_id: int, before: Room, after: Room, now: float) -> None:
    if after.match is None:
        return
    played = partial(PlayedMatch.objects.get, room=room_id, number=after.matches_started)
    if after.matches_started != before.matches_started:
        if not after.script:
            feedback.count_typed(room_id, after.options)
        begun = PlayedMatch.objects.create(
            room_id=room_id,
            number=after.matches_started,
            options=msgspec.to_builtins(after.options),
            started_at=as_datetime(now),
            solo=after.script.kind if after.script else "",
        )
        # From the start, so that a seat has an owner on record before anyone can claim it.
        _record_participants(begun, after)
    elif before.match:
        for spare, kept in after.match.joined_seats[len(before.match.joined_seats) :]:
            _join_seats(played(), after, spare, kept)
    if after.round.times_scored > (before.round.times_scored if before.turn == after.turn else 0):
        _record_round(played(), after, drafts.paces(room_id))
        feedback.suggest_accepted(room_id, after)
    if after.phase is Phase.FINISHED and before.is_playing:
        _end(played(), after, PlayedMatch.Status.FINISHED, now)
    if after.closed and after.is_playing:
        _end(played(), after, PlayedMatch.Status.ABANDONED, now)


def rename(room_id: int, room: Room, seat: Seat) -> None:
    if room.match:
        played = Participant.objects.filter(match__room=room_id, match__number=room.matches_started)
        played.filter(seat=seat.id, player=seat.player).update(name=seat.name, named_by=None)


def counted_words(room_id: int, player: PlayerId, match: int, letter: str) -> list[str] | None:
    """The player's sheet for that letter, as it was scored. None if that round never was."""
    rounds = PlayedRound.objects.filter(match__room=room_id, match__number=match, letter=letter)
    if (round := rounds.first()) is None:
        return None
    answers = round.answers.filter(participant__player=player).order_by("column")
    return [answer.unmasked or answer.text for answer in answers]


def _end(played: PlayedMatch, room: Room, status: PlayedMatch.Status, now: float) -> None:
    _record_participants(played, room)
    # Read back, since a claimed seat stays on record as its account's.
    people = one_seat_each(played.participants.filter(bot="", plays=True))
    if played.solo in BY_RARITY:
        counts.record(played, room)  # Points by rarity would upset the statistics of matches.
    elif status is PlayedMatch.Status.FINISHED:
        _record_statistics(played, people)
        played.awards = msgspec.to_builtins(room.current.awards)
    played.status, played.ended_at = status, as_datetime(now)
    played.against_bots = len(people) == 1 and played.solo != Solo.DUEL
    played.save(update_fields=["status", "ended_at", "against_bots", "awards"])


def _record_participants(played: PlayedMatch, room: Room) -> dict[SeatId, Participant]:
    results = {standing.seat.id: standing.result for standing in room.current.standings}
    participants = Participant.objects.bulk_create(
        [
            Participant(
                match=played,
                seat=seat.id,
                player_id=seat.player,
                bot=seat.bot or "",
                name=seat.name,
                named_by_id=seat.named_by,
                color=seat.color,
                team=seat.team,
                plays=seat.plays,
                total=room.current.totals.get(seat.id, 0),
                result=results.get(seat.id, ""),
            )
            for seat in (*room.contestants, *room.non_players)
        ],
        update_conflicts=True,
        unique_fields=["match", "seat"],
        update_fields=["total", "result"],
    )
    return {participant.seat: participant for participant in participants}


def _join_seats(played: PlayedMatch, room: Room, spare: SeatId, kept: SeatId) -> None:
    """Merge the spare seat's history into the kept one's. In each round, one sheet is blank."""
    owner = _record_participants(played, room)[kept]
    answers = PlayedAnswer.objects.filter(round__match=played)
    spares, owners = answers.filter(participant__seat=spare), answers.filter(participant=owner)
    owners.filter(round__in=spares.exclude(text="").values("round")).delete()
    spares.exclude(round__in=owners.values("round")).update(participant=owner)
    played.rounds.filter(first_stop__seat=spare).update(first_stop=owner)
    for answer in answers:
        if spare in answer.challengers:
            answer.challengers = [kept if seat == spare else seat for seat in answer.challengers]
            answer.save(update_fields=["challengers"])
    for round in played.rounds.exclude(amendments=[]):
        round.amendments = [a | {"by": kept} if a["by"] == spare else a for a in round.amendments]
        round.save(update_fields=["amendments"])
    played.participants.filter(seat=spare).delete()


def _record_round(played: PlayedMatch, room: Room, paces: Mapping[PlayerId, list[float]]) -> None:
    participants = _record_participants(played, room)
    round, categories = room.round, room.in_play.categories
    is_usual = not room.options.fresh and categories == played.read_options().categories
    if round.times_scored > 1:
        played.rounds.filter(number=round.number).delete()
    played_round = PlayedRound.objects.create(
        match=played,
        number=round.number,
        letter=round.letter,
        first_stop=participants[round.first_stop] if round.first_stop else None,
        stop_bonus=sum(score.bonus for score in round.scores.values()),
        challenge_penalty=PENALTY,
        is_judged=round.is_judged,
        categories=[] if is_usual else msgspec.to_builtins(categories),
        amendments=msgspec.to_builtins(round.amendments),
        team_points=round.team_points,
        paces={seat.id: paces.get(seat.holder, []) for seat in room.people},
    )
    PlayedAnswer.objects.bulk_create(_answers(played_round, room, participants))


def _answers(
    played_round: PlayedRound, room: Room, participants: Mapping[SeatId, Participant]
) -> Iterator[PlayedAnswer]:
    round, lists = room.round, room.in_play.lists
    ballots, claims = by_box(round.ballots), by_box(round.claims)
    for seat, sheet in round.amended_sheets.items():
        for column, (answer, mark) in enumerate(zip(sheet, round.scores[seat].marks, strict=True)):
            ballot, claim = ballots.get((seat, column)), claims.get((seat, column))
            ruling = claim.ruling if claim else None
            yield PlayedAnswer(
                round=played_round,
                participant=participants[seat],
                column=column,
                category=lists[column],
                text=answer.text,
                unmasked=answer.unmasked,
                key=answer.key,
                plausible=answer.plausible,
                listed=answer.listed,
                votes=ballot.votes if ballot else {},
                meant=answer.meant,
                counts_as=answer.meant_key,
                challengers=list(claim.challengers) if claim else [],
                ground=ruling.ground if ruling else "",
                detail=ruling.detail if ruling else "",
                verdict=mark.verdict,
                points=mark.points,
                bonus=mark.bonus,
                hearts=mark.hearts,
            )


class Box(NamedTuple):
    round: int
    category: Category
    mark: Mark


def _record_statistics(played: PlayedMatch, people: Collection[Participant]) -> None:
    """Counted once, when a match finishes, so that a long history opens fast."""
    boxes: defaultdict[int, list[Box]] = defaultdict(list)
    answers = PlayedAnswer.objects.filter(participant__in=people)
    options = played.read_options()
    sheets = {r.pk: r.read_categories() or options.categories for r in played.rounds.all()}
    columns = ("participant", "round", "column", "verdict", "points", "bonus")
    for person, round, column, verdict, *points in answers.values_list(*columns):
        boxes[person].append(Box(round, sheets[round][column], Mark(Verdict(verdict), *points)))
    for each in people:
        _count(each, boxes[each.pk], TARIFFS[options.points])
    counts = ["rounds", "perfect_rounds", "accepted", "unique"]
    # Several times as fast as `bulk_update`, which builds a CASE for each column.
    Participant.objects.bulk_create(
        people, update_conflicts=True, unique_fields=["id"], update_fields=counts
    )
    CategoryScore.objects.bulk_create(
        score for each in people for score in _category_scores(each, boxes[each.pk])
    )


def one_seat_each(participants: Iterable[Participant]) -> list[Participant]:
    """One row a person. A log-in or a claimed seat can leave them a second, which they gave up."""
    kept_last = sorted(participants, key=lambda each: (each.result != Result.LEFT, -each.seat))
    return list({each.player_id or -each.seat: each for each in kept_last}.values())


def _count(person: Participant, boxes: list[Box], tariff: Tariff) -> None:
    rounds = {box.round for box in boxes}
    flawed = {box.round for box in boxes if box.mark.base < tariff.unique}
    person.rounds, person.perfect_rounds = len(rounds), len(rounds - flawed)
    person.accepted = sum(box.mark.verdict.is_accepted for box in boxes)
    person.unique = sum(box.mark.base >= tariff.unique for box in boxes)


def _category_scores(person: Participant, boxes: list[Box]) -> Iterator[CategoryScore]:
    points = defaultdict(list)
    for box in boxes:
        points[box.category].append(box.mark.points)
    for category, its in points.items():
        yield CategoryScore(
            participant=person,
            category=category if isinstance(category, str) else category.name,
            is_built_in=isinstance(category, str),
            points=sum(its),
            rounds=len(its),
        )
