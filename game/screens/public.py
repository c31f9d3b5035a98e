"""Making the public view of a room."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.rules import advice, hosting, late_sheets, lobby, seat_requests, seating, teams, writing
from game.rules.match import Phase
from game.rules.room import Room
from game.rules.seat import PlayerId, Seat, SeatId
from game.screens.view import Card, RoomView, RoundView, ScoredSheet


def public_view(code: str, version: int, room: Room) -> RoomView:
    return RoomView(
        code=code,
        version=version,
        capacity=room.capacity,
        options=room.in_play,
        letters=room.letters,
        obstacle=lobby.obstacle(room),
        phase=room.phase,
        turn=room.turn,
        is_paused=room.is_paused,
        cards=_cards(room),
        watchers=room.watchers,
        next_seated=_next_seated(room),
        bot_dots=dict(Counter(w.seat for w in room.round.bot_words)) if room.match else {},
        round=_round(room) if room.match else None,
        standings=room.match.standings if room.match else (),
        is_random=room.is_random,
        gathering=room.gathering,
        is_locked=room.locked_to is not None,
        removed=room.removed,
        moved_to=room.moved_to,
        claimable=seat_requests.claimable(room),
        newcomers=seat_requests.newcomers(room),
        seat_requests=room.seat_requests,
        awards=room.current.awards if room.phase is Phase.FINISHED else (),
        tally=_tally(room),
        missing=_missing(room),
        model=room.ai_judge.name if room.ai_judge else "",
        has_ai=room.has_ai,
        has_full_ai=room.has_full_ai,
        sitting_out=next((seat for seat in room.seats if not seat.plays), None),
        teams=room.teams,
        are_teams_dealt=room.are_teams_dealt,
        team_totals=_team_totals(room),
        solo=room.script.kind if room.script else None,
    )


def _tally(room: Room) -> tuple[tuple[Seat, int], ...]:
    seats = {seat.holder: seat for seat in (*room.past_winners, *room.seats)}
    tally = [(seats[holder], wins) for holder, wins in room.wins.items() if holder in seats]
    return tuple(sorted(tally, key=lambda each: -each[1]))


def _missing(room: Room) -> tuple[PlayerId, ...]:
    missing = room.round.missing if room.phase in late_sheets.PHASES else ()
    return tuple(seat.player for seat in room.seats if seat.player and seat.id in missing)


def _cards(room: Room) -> tuple[Card, ...]:
    totals, gains = Counter(room.match.totals if room.match else {}), _gains(room)
    if room.reveal:
        totals.update({seat: score.total for seat, score in room.reveal.scores.items()})
    stops: Sequence[SeatId] = room.round.stops if room.is_playing else ()
    idle = room.match.idle if room.match else ()
    return tuple(
        Card(
            seat,
            totals.get(seat.id, 0),
            seat.id == room.host,
            seat.id in stops,
            seat.id in idle,
            room.wins.get(seat.holder, 0),
            gains.get(seat.id),
        )
        for seat in room.players
    )


def _gains(room: Room) -> dict[SeatId, int]:
    if (reveal := room.reveal) and not reveal.is_open:
        return {seat: score.marks[reveal.column].points for seat, score in reveal.scores.items()}
    return room.round.points if room.phase is Phase.SCORES else {}


def _team_totals(room: Room) -> dict[int, int]:
    """For the teams that have players."""
    if not (room.teams and room.match):
        return {}
    totals = Counter(room.match.team_totals)
    totals.update(teams.points(room, room.reveal.scores) if room.reveal else {})
    return {team: totals[team] for team in sorted({seat.team for seat in room.contestants})}


def _next_seated(room: Room) -> tuple[PlayerId, ...]:
    newcomers = seating.seat_watchers(room).seats[len(room.seats) :]
    return tuple(seat.player for seat in newcomers if seat.player is not None)


def _round(room: Room) -> RoundView:
    match, round = room.current, room.round
    seats = {seat.id: seat for seat in room.contestants}
    scores, sheets = room.reveal.scores if room.reveal else round.scores, round.amended_sheets
    return RoundView(
        letter=round.letter,
        deadline=match.deadline,
        began_at=match.began_at,
        first_stop=seats[round.first_stop] if round.first_stop else None,
        contestants=room.contestants,
        ballots=round.ballots,
        claims=round.claims,
        done=round.done,
        is_judged=round.is_judged,
        stop_opens_at=writing.stop_opens_at(room),
        number=round.number,
        categories=round.categories,
        advice=round.advice if advice.is_shown(room) else {},
        skipped=round.skipped,
        may_skip=hosting.may_skip(room),
        is_held=match.is_held,
        hints=round.hints,
        writing_ended_at=round.writing_ended_at,
        late=tuple(seats[seat] for seat in round.late),
        times_scored=round.times_scored,
        reveal=room.reveal and replace(room.reveal, scores={}),
        hands=round.hands,
        amendments=round.amendments,
        non_players=room.non_players,
        replacements=round.replacements,
        team_points=round.team_points,
        sheets=tuple(ScoredSheet(seats[s], sheets[s], scores[s]) for s in sorted(scores)),
    )
