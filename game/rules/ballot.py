"""An unlisted answer that the players vote on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.seat import SeatId
from game.rules.sheet import Entry


@dataclass(frozen=True, slots=True)
class Ballot(Entry):
    votes: Mapping[SeatId, bool] = field(default_factory=dict)

    @property
    def ups(self) -> int:
        return sum(self.votes.values())

    @property
    def downs(self) -> int:
        return len(self.votes) - self.ups

    @property
    def passes(self) -> bool:
        return self.ups >= self.downs if self.votes else self.answer.plausible

    def awaits(self, seat: SeatId) -> bool:
        return bool(self.authors) and seat not in self.authors and seat not in self.votes
