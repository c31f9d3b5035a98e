"""Teams. Everyone writes their own sheet, and a team scores the average of its members."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.rules.match import Phase, Result, Standing
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room
from game.rules.seat import PlayerId, Seat, SeatId
from game.rules.sheet import Score
from game.rules.world import World

COUNTS = range(2, 7)


def set_count(room: Room, host: PlayerId, count: int) -> Room:
    """With 0, everyone plays alone. Any other change shares the players out anew."""
    room.require_host(host, Phase.LOBBY)
    require(room.is_big, Reason.NEEDS_BIG_ROOM)
    require(count == 0 or count in COUNTS, Reason.NO_SUCH_OPTION)
    if count == room.teams:
        return room
    return _dealt(replace(room, teams=count, are_teams_dealt=False), room.players)


def shuffle(room: Room, world: World, host: PlayerId) -> Room:
    room.require_host(host, Phase.LOBBY)
    require(room.teams, Reason.NO_SUCH_OPTION)
    order = world.rng.sample(room.players, len(room.players))
    return _dealt(replace(room, are_teams_dealt=True), order)


def pick(room: Room, player: PlayerId, team: int, seat: SeatId | None) -> Room:
    """Join a team or, as the host, move that `seat` to one."""
    own = room.require_seat(player, Phase.LOBBY)
    require(1 <= team <= room.teams, Reason.NO_SUCH_OPTION)
    if own.id != room.host:
        require(seat in (None, own.id), Reason.NOT_HOST)
        require(not room.are_teams_dealt, Reason.TEAMS_DEALT)
    for each in room.players:
        if each.id == (own.id if seat is None else seat):
            return room.with_seat(replace(each, team=team))
    raise Refusal(Reason.NO_SUCH_PERSON)


def smallest(room: Room) -> int:
    """The team for a newcomer, or 0 if the room has none."""
    members = [seat.team for seat in room.players]
    return min(range(1, room.teams + 1), key=members.count, default=0)


def points(room: Room, scores: Mapping[SeatId, Score]) -> dict[int, int]:
    """Each team's average. A dead phone does not pull it down."""
    if not room.teams:
        return {}
    unreached = set(room.round.absent) - set(room.round.writers)
    members = defaultdict(set)
    for seat in room.contestants:
        if seat.id in scores:
            members[seat.team].add(seat.id)
    return {
        team: _average([scores[seat].total for seat in seats - unreached or seats])
        for team, seats in members.items()
    }


def with_results(standings: Sequence[Standing], totals: Mapping[int, int]) -> tuple[Standing, ...]:
    """Players keep their places, and win or lose with their team."""
    stayed = {each.seat.team for each in standings if each.result is not Result.LEFT}
    best = max((totals.get(team, 0) for team in stayed), default=0)
    winners = {team for team in stayed if totals.get(team, 0) == best}
    at_the_top = Result.DREW if len(stayed) > 1 and winners == stayed else Result.WON
    return tuple(
        each
        if each.result in (Result.LEFT, Result.UNDECIDED)
        else replace(each, result=at_the_top if each.seat.team in winners else Result.LOST)
        for each in standings
    )


def _dealt(room: Room, order: Sequence[Seat]) -> Room:
    for place, seat in enumerate(order):
        room = room.with_seat(replace(seat, team=room.teams and place % room.teams + 1))
    return room


def _average(totals: Sequence[int]) -> int:
    """A half is rounded up. Python's own `round` would go to the even number."""
    return (2 * sum(totals) + len(totals)) // (2 * len(totals))
