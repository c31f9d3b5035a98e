"""The public view: all that anyone in a room may know of it. No screen is drawn from more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.rules.amendment import Amendment
from game.rules.ballot import Ballot
from game.rules.claim import Claim, Finding
from game.rules.match import Award, Phase, Standing
from game.rules.options import Category, Options
from game.rules.refusal import Reason
from game.rules.room import MEMBER_SEATS, Gathering, Turn
from game.rules.round import Reveal
from game.rules.script import Solo
from game.rules.seat import PlayerId, Seat, SeatId, SeatRequest, Watcher
from game.rules.sheet import Score, Sheet

NOBODY: PlayerId = 0
"""The viewer of a big screen."""


@dataclass(frozen=True, slots=True)
class Dots:
    """How many boxes a person has filled, as of one draft."""

    player: PlayerId
    turn: Turn
    seq: int
    count: int


@dataclass(frozen=True, slots=True)
class OwnSheet:
    """A saved draft. Its dots are public, and its words are for its author alone."""

    dots: Dots
    words: Sequence[str]


@dataclass(frozen=True, slots=True)
class Card:
    seat: Seat
    total: int
    is_host: bool
    has_stopped: bool
    is_idle: bool
    """One more blank sheet would forfeit the seat."""
    wins: int = 0
    gain: int | None = None
    """The points that have just landed."""


@dataclass(frozen=True, slots=True)
class ScoredSheet:
    seat: Seat
    answers: Sheet
    score: Score


@dataclass(frozen=True, slots=True)
class RoundView:
    letter: str
    deadline: float
    began_at: float
    first_stop: Seat | None
    contestants: tuple[Seat, ...]
    ballots: tuple[Ballot, ...]
    claims: tuple[Claim, ...]
    done: tuple[SeatId, ...]
    is_judged: bool
    stop_opens_at: float
    sheets: tuple[ScoredSheet, ...]
    """Empty until the round is scored. In the reveal, only closed categories have marks."""
    number: int = 1
    skipped: str = ""
    may_skip: bool = False
    is_held: bool = False
    hints: tuple[tuple[str, ...], ...] = ()
    writing_ended_at: float = 0.0
    late: tuple[Seat, ...] = ()
    times_scored: int = 0
    categories: tuple[Category, ...] = ()
    """Its own, if they are not those of the options."""
    advice: Mapping[int, Finding] = field(default_factory=dict)
    """By ballot, and only if the room shows the judge's hints."""
    reveal: Reveal | None = None
    hands: Mapping[SeatId, tuple[int, ...]] = field(default_factory=dict)
    amendments: tuple[Amendment, ...] = ()
    non_players: tuple[Seat, ...] = ()
    replacements: tuple[Category, ...] = ()
    team_points: Mapping[int, int] = field(default_factory=dict)

    @property
    def is_crowd(self) -> bool:
        return bool(self.hands) or len(self.sheets) > MEMBER_SEATS


@dataclass(frozen=True, slots=True)
class RoomView:
    code: str
    version: int
    capacity: int
    options: Options
    letters: tuple[str, ...]
    obstacle: Reason | None
    phase: Phase
    turn: Turn
    is_paused: bool
    cards: tuple[Card, ...]
    watchers: tuple[Watcher, ...]
    next_seated: tuple[PlayerId, ...]
    """The watchers who will get a seat at the next round, or after the last."""
    bot_dots: Mapping[SeatId, int]
    round: RoundView | None
    standings: tuple[Standing, ...]
    is_random: bool
    gathering: Gathering | None
    is_locked: bool
    removed: tuple[PlayerId, ...]
    moved_to: str
    claimable: tuple[Seat, ...]
    newcomers: tuple[PlayerId, ...]
    """Who may ask for one of the claimable seats."""
    seat_requests: tuple[SeatRequest, ...]
    awards: tuple[Award, ...]
    tally: tuple[tuple[Seat, int], ...]
    """Everyone who has won here, and how often."""
    missing: tuple[PlayerId, ...]
    """Those whose sheet may yet come. They are shown only `without_answers`."""
    model: str
    """The name of the AI judge on duty, if there is one."""
    has_ai: bool
    """It rules in the room's language."""
    has_full_ai: bool
    sitting_out: Seat | None
    """The host, if they do not play. They have no card."""
    teams: int
    are_teams_dealt: bool
    team_totals: Mapping[int, int]
    solo: Solo | None

    @property
    def is_big(self) -> bool:
        return self.capacity > MEMBER_SEATS

    @property
    def reveal(self) -> Reveal | None:
        return self.round.reveal if self.round else None

    @property
    def host(self) -> Seat | None:
        return self.sitting_out or next((card.seat for card in self.cards if card.is_host), None)

    @property
    def takes_reactions(self) -> bool:
        return self.phase not in (Phase.REEL, Phase.WRITING, Phase.PENS_DOWN)

    def without_answers(self) -> "RoomView":
        """As if the sheets were still being handed in."""
        round = self.round and replace(
            self.round,
            ballots=(),
            claims=(),
            sheets=(),
            hints=(),
            late=(),
            done=(),
            amendments=(),
            reveal=None,
            is_held=False,
            times_scored=0,
        )
        cards = tuple(replace(card, gain=None) for card in self.cards)
        return replace(self, phase=Phase.PENS_DOWN, round=round, cards=cards)

    def name_of(self, player: PlayerId) -> str:
        seat = self.seat_of(player)
        watching = (watcher.name for watcher in self.watchers if watcher.player == player)
        return seat.name if seat else next(watching, "")

    def has_played(self, player: PlayerId) -> bool:
        return bool(self.round and any(s.player == player for s in self.round.contestants))

    def card_of(self, player: PlayerId) -> Card | None:
        return next((card for card in self.cards if card.seat.player == player), None)

    def seat_of(self, player: PlayerId) -> Seat | None:
        seats = (self.sitting_out, *(card.seat for card in self.cards))
        return next((seat for seat in seats if seat and seat.player == player), None)

    def is_host(self, player: PlayerId) -> bool:
        return (host := self.host) is not None and host.player == player

    def counts_as_present(self, player: PlayerId) -> bool:
        seat = self.seat_of(player)
        return seat.is_present if seat else any(w.player == player for w in self.watchers)
