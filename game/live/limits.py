"""How often a visitor may guess a code, open a room or flood a socket."""

from dataclasses import dataclass

from accounts.counting import Count, network_of
from game.rules.refusal import Reason, require
from game.rules.seat import PlayerId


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
    """A tight one for a player, and a loose one for an address, since anyone can be a new guest."""

    name: str
    reason: Reason

    def require_left(self, visitor: Visitor) -> None:
        require(all(count.has_left() for count in self._counts(visitor)), self.reason)

    def spend(self, visitor: Visitor) -> None:
        require(all(count.take() for count in self._counts(visitor)), self.reason)

    def _counts(self, visitor: Visitor) -> list[Count]:
        """The player's comes first, so that one who is refused uses up nothing of the class's."""
        own = [Count(f"{self.name}_per_player", visitor.player)] if visitor.player else []
        return [*own, Count(f"{self.name}_per_address", visitor.network)]


WRONG_CODES = Limit("wrong_codes", Reason.TOO_MANY_CODES)
ROOMS = Limit("rooms", Reason.TOO_MANY_ROOMS)
FLOODS = Limit("floods", Reason.FLOODED)
