"""Everything that happens on one letter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from game.rules import amendment
from game.rules.amendment import Amendment
from game.rules.ballot import Ballot
from game.rules.claim import Claim, Finding
from game.rules.options import Category
from game.rules.seat import SeatId
from game.rules.sheet import Answer, Entry, Score, Sheet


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
class Pairing:
    """Someone says that two ballots are the same answer. The lower number comes first."""

    by: SeatId
    ballots: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Reveal:
    """How far a review that goes one category at a time has come."""

    column: int = -1
    is_open: bool = False
    """Votes are being taken. Once it closes, the authors and the points are shown."""
    step: int = 0
    """Rises whenever a category opens or closes, so that a late tap cannot land in the next."""
    pairings: tuple[Pairing, ...] = ()
    pairings_needed: int = 1
    scores: Mapping[SeatId, Score] = field(default_factory=dict)
    """For the categories that have closed."""

    def pairings_on_show(self, ballots: Sequence[Ballot]) -> list[Pairing]:
        return [each for each in self.pairings if ballots[each.ballots[0]].column == self.column]

    def has_closed(self, column: int) -> bool:
        return column < self.column or (column == self.column and not self.is_open)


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
    """Who has no more to say in the review, or with no STOP, no more to write."""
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
    categories: tuple[Category, ...] = ()
    """Its own, if they are fresh or the host has since replaced one in the options."""
    proposals: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The AI judge's words for bots, by the column of a category that has no list."""
    advice: Mapping[int, Finding] = field(default_factory=dict)
    """The judge's opinion of ballots or claims, by their number."""
    advice_due_by: float = 0.0
    """The review stays open until then, so that strict bots can follow the judge's advice."""
    reveal: Reveal | None = None
    hands: Mapping[SeatId, tuple[int, ...]] = field(default_factory=dict)
    """In a crowd, the numbers of the ballots or claims that each person is asked about."""
    amendments: tuple[Amendment, ...] = ()
    replacements: tuple[Category, ...] = ()
    """The categories that the host has brought in for the next round."""
    absent: tuple[SeatId, ...] = ()
    """Whose sheet was missing when writing ended, whether or not it has come since."""
    team_points: Mapping[int, int] = field(default_factory=dict)

    @property
    def amended_sheets(self) -> Mapping[SeatId, Sheet]:
        return amendment.regrouped(self.sheets, self.amendments)

    @property
    def points(self) -> dict[SeatId, int]:
        return {seat: score.total for seat, score in self.scores.items()}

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

    def is_asked(self, seat: SeatId, number: int) -> bool:
        return not self.hands or number in self.hands.get(seat, ())

    def entries(self) -> Iterator[Entry]:
        """Each different answer that may score, category by category."""
        for column, answers in enumerate(zip(*self.sheets.values(), strict=True)):
            authors: dict[str, list[SeatId]] = {}
            for seat, answer in zip(self.sheets, answers, strict=True):
                if answer.is_eligible:
                    authors.setdefault(answer.key, []).append(seat)
            for seats in authors.values():
                yield Entry(column, self.plainest(seats, column), tuple(seats))

    def plainest(self, authors: Iterable[SeatId], column: int) -> Answer:
        """It stands for all, so that one author's note is not held against the others."""
        written = (self.sheets[seat][column] for seat in authors)
        return min(written, key=lambda each: (bool(each.unmasked), len(each.text)))
