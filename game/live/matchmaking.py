"""Seating people who search for a random room.

There is no queue. A unique column allows one gathering room a language, and its lock lets people
in one at a time, whichever process they come through.
"""

from contextlib import suppress
from dataclasses import replace

from django.db import IntegrityError, transaction

from accounts.models import Player
from game.live import rooms
from game.live.players import limits, open_sockets
from game.live.players.limits import Visitor
from game.live.refereeing.referee import ListReferee
from game.live.store import RoomGone, locked
from game.models import LiveRoom
from game.rules import lobby, random_rooms, seating
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.rules.seat import Level, PlayerId
from game.text import require_inoffensive

# A try fails only because somebody else's succeeded.
TRIES = 100


def search(visitor: Visitor, language: str, now: float) -> int:
    """Seat the player in a random room, unless they already are, and return the room's id."""
    for _ in range(TRIES):
        # A transaction a try, so that none holds two rooms and two searches cannot deadlock.
        with suppress(IntegrityError), transaction.atomic():
            if room_id := _try(visitor, language, now):
                return room_id
    raise RuntimeError("Found no seat in a random room")


def answer_roll_call(room_id: int, player: PlayerId, now: float) -> None:
    with locked(room_id, now) as table:
        table.play(random_rooms.answer_roll_call(table.room, player))


def drop_out(room_id: int, player: PlayerId, now: float) -> None:
    """Whoever closes the page stops searching. In a match that has begun they keep the seat."""
    with suppress(RoomGone), locked(room_id, now) as table:
        if table.room.is_gathering:
            table.play(seating.leave(table.room, player))


def cancel(player: PlayerId, now: float) -> None:
    if seated := _seated_in(player):
        with suppress(RoomGone):
            rooms.leave(seated.pk, player, now)


def play_against_bots(visitor: Visitor, player: Player, language: str, now: float) -> LiveRoom:
    """The match of a random room, for whoever tires of waiting for one."""
    cancel(player.pk, now)
    return start_with_bots(visitor, player, random_rooms.options_for(language), now)


def start_with_bots(
    visitor: Visitor, player: Player, options: Options, now: float, level: Level | None = None
) -> LiveRoom:
    """The bots are strict, since no other person is there to reject nonsense."""
    row = rooms.open_room(visitor, player, replace(options, strict_bots=True), now)
    # If the lists have too few letters, the lobby is there to say so.
    with suppress(Refusal), locked(row.pk, now) as table:
        table.play(lobby.start_with_bots(table.room, table.world, player.pk, level))
    return row


def _try(visitor: Visitor, language: str, now: float) -> int | None:
    assert visitor.player
    # The lock makes searches from a player's two tabs run one after the other.
    player = open_sockets.lock_player(visitor.player)
    require_inoffensive(player.name, language)
    if seated := _seated_in(player.pk):
        with suppress(RoomGone, Refusal):
            return _return_to(seated.pk, player, language, now)
        return None
    row = LiveRoom.objects.filter(gathering=language).first() or _open(visitor, language, now)
    limits.require_share(visitor, now, row.pk)
    with suppress(RoomGone, Refusal):  # The room closed, or started without this player.
        with locked(row.pk, now) as table:
            seated_room = random_rooms.join(table.room, player.pk, player.name, player.avatar)
            table.hear(player.pk, visitor.network)
            table.play(seated_room)
        return row.pk
    return None


def _return_to(room_id: int, player: Player, language: str, now: float) -> int | None:
    """A search may be a refresh or the Back button, so it gives up no match that is going on."""
    with locked(room_id, now) as table:
        room = table.room
        if not room.seat_of(player.pk):
            return None
        is_wanted = room.options.language == language if room.is_gathering else not room.is_paused
        if is_wanted:
            table.hear(player.pk)
            return room_id
        rooms.send_away(table, player.pk)
    return None


def _seated_in(player: PlayerId) -> LiveRoom | None:
    for row in rooms.visited_by(player):
        room = row.read()
        if room.is_random and room.phase is not Phase.FINISHED and room.seat_of(player):
            return row
    return None


def _open(visitor: Visitor, language: str, now: float) -> LiveRoom:
    """Raises `IntegrityError` if another search has just opened one."""
    limits.require_space(visitor, now)
    row = rooms.new_row(random_rooms.open_room(language, ListReferee()), now)
    row.save()
    return row
