"""Duels that have been played, as either side sees them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, Q, QuerySet

from game.models import Duel, Participant, PlayedMatch
from game.rules.match import Result
from game.rules.script import Solo
from game.rules.seat import Level, PlayerId


@dataclass(frozen=True, slots=True)
class Bout:
    own: Participant
    rival: Participant

    @property
    def result(self) -> Result:
        """Whoever left has lost, even before any score."""
        if Result.LEFT in (self.own.result, self.rival.result):
            return Result.LOST if self.own.result == Result.LEFT else Result.WON
        return Result(self.own.result)


@dataclass(frozen=True, slots=True)
class HeadToHead:
    latest: Bout
    results: Counter[str] = field(default_factory=Counter)


def bouts(player: PlayerId, **only: Any) -> list[Bout]:
    """The newest first. `only` narrows the matches."""
    seats = Participant.objects.filter(Q(player=player) | Q(named_by=player, bot=Level.RECORDED))
    matches = PlayedMatch.objects.filter(
        pk__in=seats.values("match"), solo=Solo.DUEL, status=PlayedMatch.Status.FINISHED, **only
    )
    pairs = (
        sorted(match.participants.all(), key=lambda seat: _person(seat) != player)
        for match in matches.order_by("-pk")
        .select_related("reply")
        .prefetch_related("participants")
    )
    return [Bout(own, rival) for own, rival in pairs]


def unseen(player: PlayerId) -> list[Bout]:
    return bouts(player, reply__duel__sender__player=player, reply__is_seen=False)


def head_to_head(player: PlayerId) -> list[HeadToHead]:
    """One for each rival, the latest first. Those who are gone cannot be told apart."""
    records: dict[PlayerId, HeadToHead] = {}
    played = bouts(player, reply__isnull=False)
    # A guest who logs in may bring a second try at a link. The first stands.
    tries = {(b.own.match.reply.duel_id, _person(b.rival)): b for b in played}
    for bout in tries.values():
        if (rival := _person(bout.rival)) and rival != player:
            records.setdefault(rival, HeadToHead(bout)).results[bout.result] += 1
    return list(records.values())


def sent_by(player: PlayerId) -> QuerySet[Duel]:
    sent = Duel.objects.filter(sender__player=player).select_related("sender__match")
    return sent.annotate(played=Count("replies")).order_by("-pk")


def _person(seat: Participant) -> PlayerId | None:
    return seat.player_id or seat.named_by_id
