"""Everything that happens on one letter."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from game.rules.ballot import Ballot
from game.rules.claim import Claim, Finding
from game.rules.seat import SeatId
from game.rules.sheet import Entry, Score, Sheet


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
    claims: tuple[Claim, ...] = ()
    done: tuple[SeatId, ...] = ()
    """Who has no more to challenge."""
    is_judged: bool = False
    scores: Mapping[SeatId, Score] = field(default_factory=dict)
    stop_shut_for: float = 0.0
    """For how many seconds STOP is disabled when writing begins, under "No rushing"."""
    skipped: str = ""
    """The letter that was drawn first, if the host passed over it."""
    stopped_after: float = 0.0
    """Seconds of writing before the first STOP."""
    hints: tuple[tuple[str, ...], ...] = ()
    """For each category, words that nobody wrote. They come with the scores."""
    writing_ended_at: float = 0.0
    missing: tuple[SeatId, ...] = ()
    """Seats whose final sheet has not come. Their last draft is used, and rivals' words hidden."""
    late: tuple[SeatId, ...] = ()
    """Seats whose final sheet came late, and differed from their draft."""
    times_scored: int = 0
    categories: tuple[str, ...] = ()
    """The categories that this round drew, if `Options.fresh` is set."""
    proposals: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The AI judge's words for bots, by the column of a category that has no list."""
    advice: Mapping[int, Finding] = field(default_factory=dict)
    """The judge's opinion of ballots or claims, by their number."""
    advice_due_by: float = 0.0
    """The review stays open until then, so that strict bots can follow the judge's advice."""

    @property
    def under_review(self) -> Sequence[Ballot | Claim]:
        return self.ballots or self.claims

    @property
    def first_stop(self) -> SeatId | None:
        return self.stops[0] if self.stops else None

    @property
    def writers(self) -> tuple[SeatId, ...]:
        """Whose sheet is not blank."""
        return tuple(seat for seat, sheet in self.sheets.items() if any(a.text for a in sheet))

    def has_final_sheet(self, seat: SeatId) -> bool:
        return seat in self.stops or seat in self.handed_in

    def ballot_for(self, seat: SeatId, column: int) -> Ballot | None:
        return next((b for b in self.ballots if b.is_on(seat, column)), None)

    def claim_for(self, seat: SeatId, column: int) -> Claim | None:
        return next((c for c in self.claims if c.is_on(seat, column)), None)

    def entries(self) -> Iterator[Entry]:
        """Each different answer with the right first letter, category by category."""
        for column, answers in enumerate(zip(*self.sheets.values(), strict=True)):
            authors: dict[str, list[SeatId]] = {}
            for seat, answer in zip(self.sheets, answers, strict=True):
                if answer.starts:
                    authors.setdefault(answer.key, []).append(seat)
            for seats in authors.values():
                written = (self.sheets[seat][column] for seat in seats)
                # The plainest stands for all, so that one author's note is not held against others.
                plainest = min(written, key=lambda each: (bool(each.unmasked), len(each.text)))
                yield Entry(column, plainest, tuple(seats))
