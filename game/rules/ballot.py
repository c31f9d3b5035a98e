"""An answer that the players vote on: an unlisted one, or in the reveal any one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.seat import SeatId
from game.rules.sheet import Entry


@dataclass(frozen=True, slots=True)
class Ballot(Entry):
    votes: Mapping[SeatId, bool] = field(default_factory=dict)
    objections_needed: int = 0
    """In the reveal, how many strike it. Every vote there is an objection."""
    hearts: tuple[SeatId, ...] = ()

    @property
    def ups(self) -> int:
        return sum(self.votes.values())

    @property
    def downs(self) -> int:
        return len(self.votes) - self.ups

    @property
    def is_struck(self) -> bool:
        return 0 < self.objections_needed <= self.downs

    @property
    def passes(self) -> bool:
        if self.objections_needed:
            return (self.answer.listed or self.answer.plausible) and not self.is_struck
        return self.ups >= self.downs if self.votes else self.answer.plausible

    def awaits(self, seat: SeatId) -> bool:
        return bool(self.authors) and seat not in self.authors and seat not in self.votes
