"""A room: the one value that every rule takes and gives back."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from game.rules.match import Match, Phase
from game.rules.options import Options
from game.rules.refusal import Reason, Refusal, require
from game.rules.round import Reveal, Round
from game.rules.script import Script
from game.rules.seat import PlayerId, Seat, SeatId, SeatRequest, Watcher
from game.rules.world import AiJudge

GUEST_SEATS = 4
MEMBER_SEATS = 6
BIG_ROOM_SEATS = 30
MIN_SEATS = 2

Turn: TypeAlias = tuple[int, int]
"""A match and a letter drawn in it, each counted from 1. The lobby is letter 0.

That is the round's number until a letter is skipped. A sheet for the skipped one is then stale.
"""


LetterChoice: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]
"""The letters that the host switched on, and those switched off."""


@dataclass(frozen=True, slots=True)
class Gathering:
    """The wait in a random room."""

    is_alone: bool
    until: float
    """When a lone player is offered bots, or the roll call (a ping to all) begins or ends."""
    here: tuple[SeatId, ...] | None = None
    """Who has answered the roll call. From its start, nobody else is let in."""


@dataclass(frozen=True, slots=True)
class Room:
    capacity: int
    options: Options = field(default_factory=Options)
    letters: tuple[str, ...] = ()
    """The letters in play under these options."""
    seats: tuple[Seat, ...] = ()
    """Longest seated first."""
    watchers: tuple[Watcher, ...] = ()
    host: SeatId | None = None
    match: Match | None = None
    matches_started: int = 0
    seats_dealt: int = 0
    deserted_at: float | None = None
    """When the last person was heard from, while nobody is present."""
    grace_until: float = 0.0
    """Away players are waited for until then, after an outage or a return to a deserted room."""
    closed: bool = False
    set_aside: Options | None = None
    """The last options outside Classic, so that a tap on it loses no typed category."""
    is_random: bool = False
    gathering: Gathering | None = None
    removed: tuple[PlayerId, ...] = ()
    locked_to: tuple[PlayerId, ...] | None = None
    """While it is locked: those who were in it then, and so may still come and go."""
    seat_requests: tuple[SeatRequest, ...] = ()
    moved_to: str = ""
    """The code of the larger room to which everyone went. Old invitations lead there."""
    wins: Mapping[int, int] = field(default_factory=dict)
    """The evening's tally, by `Seat.holder`."""
    past_winners: tuple[Seat, ...] = ()
    """The last seat of each winner who has left, so that the tally can still name them."""
    letter_choices: Mapping[str, LetterChoice] = field(default_factory=dict)
    """By word language, so that the host can try another and come back."""
    ai_judge: AiJudge | None = None
    """The AI judge as of the last `advance`, stored so that screens update when it changes."""
    teams: int = 0
    are_teams_dealt: bool = False
    """The host has shuffled the teams, so players may no longer pick their own."""
    script: Script | None = None
    """Only in a room for one person, which has no host and closes when its match ends."""

    @property
    def phase(self) -> Phase:
        return self.match.phase if self.match else Phase.LOBBY

    @property
    def is_playing(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.FINISHED)

    @property
    def is_paused(self) -> bool:
        is_on_the_clock = self.script and self.phase in (Phase.WRITING, Phase.PENS_DOWN)
        return self.is_playing and self.deserted_at is not None and not is_on_the_clock

    @property
    def is_gathering(self) -> bool:
        return self.is_random and self.phase is Phase.LOBBY

    @property
    def is_open_to_search(self) -> bool:
        return self.is_gathering and (self.gathering is None or self.gathering.here is None)

    @property
    def is_full(self) -> bool:
        return len(self.players) >= self.capacity

    @property
    def is_big(self) -> bool:
        return self.capacity > MEMBER_SEATS

    @property
    def is_crowd(self) -> bool:
        """Whether this round has more sheets than a table can read together."""
        return len(self.round.sheets) > MEMBER_SEATS

    @property
    def is_filtered(self) -> bool:
        return self.is_random or self.options.family_filter

    @property
    def has_ai(self) -> bool:
        return self.ai_judge is not None and self.options.language in self.ai_judge.languages

    @property
    def has_full_ai(self) -> bool:
        """Whether the AI judge may accept words as well as reject them, and so can supply bots."""
        return self.ai_judge is not None and self.options.language in self.ai_judge.accepts_in

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    @property
    def turn(self) -> Turn:
        return self.matches_started, len(self.match.drawn) if self.match else 0

    @property
    def current(self) -> Match:
        if self.match is None:
            raise Refusal(Reason.OUT_OF_PHASE)
        return self.match

    @property
    def round(self) -> Round:
        return self.current.round

    @property
    def reveal(self) -> Reveal | None:
        """None unless one is going on."""
        return self.round.reveal if self.phase is Phase.REVIEW else None

    @property
    def in_play(self) -> Options:
        """The options, with the categories of the round that is on."""
        return self.options.with_drawn(self.round.categories) if self.match else self.options

    @property
    def is_last_round(self) -> bool:
        return self.is_playing and self.round.number >= self.options.rounds

    @property
    def players(self) -> tuple[Seat, ...]:
        """Every seat but that of a host who does not play."""
        return tuple(seat for seat in self.seats if seat.plays)

    @property
    def people(self) -> tuple[Seat, ...]:
        """The players who are not bots."""
        return tuple(seat for seat in self.seats if seat.plays and not seat.bot)

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.plays and seat.is_present)

    @property
    def contestants(self) -> tuple[Seat, ...]:
        """Everyone who has played in this match, leavers included."""
        match = self.current
        seats = [standing.seat for standing in match.standings] or [*self.seats, *match.leavers]
        return tuple(sorted((seat for seat in seats if seat.plays), key=lambda seat: seat.id))

    @property
    def non_players(self) -> tuple[Seat, ...]:
        """Whoever hosts without playing, or has done so in this match."""
        leavers = self.match.leavers if self.match else ()
        return tuple(seat for seat in (*leavers, *self.seats) if not seat.plays)

    @property
    def names(self) -> dict[PlayerId, str]:
        """Everyone who is here, or was in this match."""
        people: list[Seat | Watcher] = [*(self.contestants if self.match else ())]
        people += [*self.watchers, *self.seats]
        return {each.player: each.name for each in people if each.player is not None}

    def awaited(self, now: float) -> tuple[Seat, ...]:
        """The people without whom a phase does not end early."""
        return self.people if now < self.grace_until else self.present

    def bots_other_than(self, seats: Collection[SeatId]) -> tuple[SeatId, ...]:
        return tuple(seat.id for seat in self.seats if seat.bot and seat.id not in seats)

    def seat_of(self, player: PlayerId) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def has(self, player: PlayerId) -> bool:
        return bool(self.seat_of(player)) or any(w.player == player for w in self.watchers)

    def require_here(self, player: PlayerId) -> None:
        require(self.has(player), Reason.NOT_SEATED)

    def require_seat(self, player: PlayerId, *phases: Phase) -> Seat:
        seat = self.seat_of(player)
        if seat is None:
            raise Refusal(Reason.NOT_SEATED)
        require(self.phase in phases, Reason.OUT_OF_PHASE)
        return seat

    def require_player(self, player: PlayerId, *phases: Phase) -> Seat:
        seat = self.require_seat(player, *phases)
        require(seat.plays, Reason.NOT_SEATED)
        return seat

    def require_reviewer(self, player: PlayerId) -> Seat:
        """A player whose sheet is missing cannot review: they see no answers, and may share one."""
        seat = self.require_player(player, Phase.REVIEW)
        require(seat.id not in self.round.missing, Reason.OUT_OF_PHASE)
        return seat

    def require_host(self, player: PlayerId, *phases: Phase) -> None:
        require(self.require_seat(player, *phases).id == self.host, Reason.NOT_HOST)

    def with_wins_moved(self, giver: PlayerId, taker: PlayerId) -> "Room":
        wins = {holder: count for holder, count in self.wins.items() if holder != giver}
        if giver in self.wins:
            wins[taker] = wins.get(taker, 0) + self.wins[giver]
        return replace(self, wins=wins)

    def with_seat(self, seat: Seat) -> "Room":
        return replace(self, seats=tuple(seat if s.id == seat.id else s for s in self.seats))

    def with_every_seat(self, change: Callable[[Seat], Seat]) -> "Room":
        """Changes every seat that the room remembers."""
        match = self.match and replace(
            self.match,
            leavers=tuple(map(change, self.match.leavers)),
            standings=tuple(replace(s, seat=change(s.seat)) for s in self.match.standings),
        )
        seats, past_winners = tuple(map(change, self.seats)), tuple(map(change, self.past_winners))
        return replace(self, seats=seats, past_winners=past_winners, match=match)

    def with_round(self, round: Round) -> "Room":
        return replace(self, match=replace(self.current, round=round))

    def with_hold(self, is_held: bool) -> "Room":
        return replace(self, match=replace(self.current, is_held=is_held))

    def with_deadline(self, deadline: float) -> "Room":
        return replace(self, match=replace(self.current, deadline=deadline))

    def entering(self, phase: Phase, now: float, deadline: float) -> "Room":
        match = replace(self.current, phase=phase, began_at=now, deadline=deadline)
        return replace(self, match=match)
