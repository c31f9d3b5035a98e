"""How many people the site holds, and how much of it one visitor may use, and how often."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import F

from accounts.counting import Count, network_of
from game.live.database import as_column, fetch
from game.models import OpenSocket, PlayedMatch, Presence
from game.rules import timing
from game.rules.refusal import Reason, require
from game.rules.room import MEMBER_SEATS
from game.rules.seat import PlayerId

STILL_IN_USE = 30.0
# The fewest rooms that one address may use: enough for a class of 40, at four seats each.
LEAST_SHARE = 10
# A room for one costs little, so it counts only as its person.
IS_FOR_ONE = (
    "EXISTS (SELECT 1 FROM game_playedmatch m WHERE m.room_id = p.room_id AND m.solo <> '')"
)
IN_USE = f"""
    SELECT count(*), count(DISTINCT room_id) FILTER (WHERE NOT {IS_FOR_ONE}) FROM game_presence p
    WHERE network <> '' AND heard_at > %s
"""
HELD_BY = f"SELECT room_id, {IS_FOR_ONE} FROM game_presence p WHERE network = %s AND heard_at > %s"
SOCKETS = """
    SELECT count(*) FILTER (WHERE player_id = %s), count(*) FILTER (WHERE network = %s)
    FROM game_opensocket WHERE (player_id = %s OR network = %s) AND heard_at > %s
"""


@dataclass(frozen=True, slots=True)
class Visitor:
    address: str
    player: PlayerId | None
    browser: str = ""

    @property
    def network(self) -> str:
        return network_of(self.address)


@dataclass(frozen=True, slots=True)
class Limit:
    """A rate limit: tight for a player, and loose for an address, as anyone can be a new guest."""

    name: str
    reason: Reason

    def require_left(self, visitor: Visitor) -> None:
        require(all(count.has_left() for count in self._counts(visitor)), self.reason)

    def spend(self, visitor: Visitor) -> None:
        require(all(count.take() for count in self._counts(visitor)), self.reason)

    def _counts(self, visitor: Visitor) -> list[Count]:
        """The player's count is first, so a refused player uses up none of the address's."""
        own = [Count(f"{self.name}_per_player", visitor.player)] if visitor.player else []
        return [*own, Count(f"{self.name}_per_address", visitor.network)]


WRONG_CODES = Limit("wrong_codes", Reason.TOO_MANY_CODES)
ROOMS = Limit("rooms", Reason.TOO_MANY_ROOMS)
SHEETS = Limit("sheets", Reason.TOO_MANY_SHEETS)
FLOODS = Limit("floods", Reason.FLOODED)


def require_space(visitor: Visitor, now: float, newcomers: int = 1) -> None:
    """Refuse a new room if the site is full. Open rooms that everyone has left do not count."""
    require(require_space_for(newcomers, now) < settings.MOST_ROOMS, Reason.SITE_FULL)
    require_share(visitor, now)


def require_space_for(newcomers: int, now: float) -> int:
    """Gives the number of rooms in use."""
    [(people, rooms)] = fetch(IN_USE, as_column(now - STILL_IN_USE))
    require(people + newcomers <= settings.MOST_PEOPLE, Reason.SITE_FULL)
    return int(rooms)


def require_share(visitor: Visitor, now: float, room_id: int | None = None) -> None:
    """Limit the rooms that one address uses. Entering counts too, or it could refill old rooms."""
    held = {room for room, is_for_one in _held_by(visitor, now) if not is_for_one}
    if room_id not in held and len(held) >= _share():
        # A sheet that was begun is the player's one try, so they always get back to it.
        own_sheet = PlayedMatch.objects.filter(room=room_id or 0).exclude(solo="")
        require(own_sheet.exists(), Reason.SHARE_USED)


def require_space_alone(visitor: Visitor, now: float) -> None:
    require_space_for(1, now)
    require(len(_held_by(visitor, now)) < _share() * MEMBER_SEATS, Reason.SHARE_USED)


def require_socket(visitor: Visitor, now: float) -> None:
    [(own, neighbours)] = fetch(
        SOCKETS, *[visitor.player, visitor.network] * 2, as_column(now - timing.AWAY_AFTER)
    )
    require(own < settings.SOCKETS_PER_PLAYER, Reason.TOO_MANY_SOCKETS)
    require(neighbours < _share() * MEMBER_SEATS, Reason.SHARE_USED)


def move_on(visitor: Visitor) -> None:
    """When a player opens a room, those that they left stop counting against their address."""
    if not OpenSocket.objects.filter(player=visitor.player).exists():
        entered = Presence.objects.filter(player=visitor.player, heard_at__gt=F("room__created_at"))
        entered.update(network="")


def _held_by(visitor: Visitor, now: float) -> list[tuple[int, bool]]:
    """A row for each person at the address."""
    return fetch(HELD_BY, visitor.network, as_column(now - STILL_IN_USE))


def _share() -> int:
    """In rooms of six."""
    site = min(settings.MOST_ROOMS, settings.MOST_PEOPLE // MEMBER_SEATS)
    return max(LEAST_SHARE, site * settings.SHARE_PER_ADDRESS // 100)
