"""Everything that happens on one letter."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.ballot import Ballot
from game.rules.seat import SeatId
from game.rules.sheet import Score, Sheet


@dataclass(frozen=True, slots=True)
class BotWord:
    at: float
    seat: SeatId
    column: int
    text: str


@dataclass(frozen=True, slots=True)
class BotStop:
    at: float
    seat: SeatId


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    letter: str
    planned_words: tuple[BotWord, ...] = ()
    planned_stops: tuple[BotStop, ...] = ()
    bot_words: tuple[BotWord, ...] = ()
    stops: tuple[SeatId, ...] = ()
    """Who pressed STOP, in order."""
    handed_in: tuple[SeatId, ...] = ()
    sheets: Mapping[SeatId, Sheet] = field(default_factory=dict)
    """Empty until writing is over: people's drafts are kept outside the room."""
    ballots: tuple[Ballot, ...] = ()
    scores: Mapping[SeatId, Score] = field(default_factory=dict)

    @property
    def first_stop(self) -> SeatId | None:
        return self.stops[0] if self.stops else None

    def ballot_for(self, seat: SeatId, column: int) -> Ballot | None:
        return next((b for b in self.ballots if b.is_on(seat, column)), None)
