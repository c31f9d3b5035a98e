"""Making a link of a finished match, and playing against what it recorded."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from django.db import transaction
from django.db.models import Q

from game.live import rooms
from game.live.players import limits, open_sockets
from game.live.solo import sheets
from game.models import Duel, DuelReply, Participant, PlayedAnswer, PlayedMatch, SoloSheet
from game.rules.match import Upcoming
from game.rules.refusal import Reason, require
from game.rules.script import Recording, Script, Solo
from game.rules.seat import PlayerId, Seat
from game.rules.sheet import Verdict
from game.rules.solo import RIVAL


def seat_to_send(match: PlayedMatch, player: PlayerId) -> int | None:
    """The id of their `Participant`, if they wrote anything in that match."""
    written = PlayedAnswer.objects.filter(round__match=match, participant__player=player)
    return written.exclude(text="").values_list("participant", flat=True).order_by("pk").first()


def send(match: PlayedMatch, player: PlayerId, now: float) -> Duel:
    """The same link each time."""
    seat, sheet = seat_to_send(match, player), SoloSheet.objects.filter(match=match).first()
    require(seat and (sheet is None or sheets.is_no_secret(sheet, now)), Reason.NOTHING_TO_SEND)
    return Duel.objects.get_or_create(sender_id=seat)[0]


def note_seen(match: PlayedMatch, player: PlayerId) -> None:
    unseen = DuelReply.objects.filter(match=match, duel__sender__player=player, is_seen=False)
    if reply := unseen.first():
        reply.is_seen = True
        reply.save(update_fields=["is_seen"])


def known_to(duel: Duel, player: PlayerId) -> PlayedMatch | None:
    """The match in which a friend met these rounds: their one try, or the one that was recorded."""
    seats = Participant.objects.filter(Q(player=player) | Q(named_by=player))
    its = Q(match=duel.sender.match_id) | Q(match__reply__duel=duel, player=player)
    seat = seats.filter(its).select_related("match").order_by("match").first()
    return seat.match if seat else None


@transaction.atomic
def begin(visitor: limits.Visitor, duel: Duel, now: float) -> PlayedMatch:
    """Or find the match that they know the rounds from."""
    assert visitor.player
    assert duel.sender.player
    player, sender = open_sockets.lock_player(visitor.player), duel.sender.player
    if earlier := known_to(duel, player.pk):
        return earlier
    options = duel.sender.match.read_options()
    if duel.sender.answers.exclude(unmasked="").exists():
        options = replace(options, family_filter=True)
    rival = Seat(RIVAL, sender.name, color=1, avatar=sender.avatar, named_by=sender.pk)
    match = rooms.open_solo(visitor, player, options, script_of(duel.sender), now, rival)
    DuelReply.objects.create(duel=duel, match=match)
    return match


def script_of(sender: Participant) -> Script:
    """Only the rounds in which they had a sheet."""
    options = sender.match.read_options()
    boxes = sender.answers.select_related("round").order_by("round__number", "column")
    played = [(round, list(its)) for round, its in groupby(boxes, key=lambda box: box.round)]
    return Script(
        Solo.DUEL,
        tuple(Upcoming(r.letter, r.read_categories() or options.categories) for r, _ in played),
        tuple(
            _recording(its, round.paces.get(str(sender.seat), []), options.seconds)
            for round, its in played
        ),
    )


def _recording(boxes: Sequence[PlayedAnswer], pace: Sequence[float], seconds: int) -> Recording:
    """Dots whose times are not on record share out the time that is left."""
    filled = sum(bool(box.text) for box in boxes)
    known = [min(each, seconds - 1.0) for each in pace[:filled]]
    last, rest = max(known, default=0.0), filled - len(known)
    guessed = (last + (seconds - last) * n / (rest + 1) for n in range(1, rest + 1))
    return Recording(
        tuple(box.unmasked or box.text for box in boxes),
        tuple(Verdict(box.verdict) for box in boxes),
        (*known, *guessed),
    )
