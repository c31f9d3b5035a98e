"""Everything that the site holds of one player, and nothing of anyone else."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from allauth.account.models import EmailAddress
from django.db.models import Q

from accounts.models import Player, User
from game.models import Duel, Participant, PlayedAnswer, PlayedRound, PlayerReport, SetUp, SoloSheet
from game.records import duels
from game.rules.sheet import Verdict
from game.screens import wording
from wordlists.categories import library

FORMAT = 1
Json = dict[str, Any]
Names = dict[int, list[str]]
"""The categories of each round, by its id."""


def of(player: Player) -> Json:
    library.refresh_names()
    made = PlayerReport.objects.filter(reporter=player)
    sheets = SoloSheet.objects.filter(player=player)
    return {
        "format": FORMAT,
        "account": _account(player.user) if player.user else None,
        "player": _fields(player, "name", "avatar", "created_at", "seen_at", "banned_at"),
        "browsers": list(player.sighting_set.values("seen_at")),
        "set_ups": list(SetUp.objects.filter(player=player).values("name", "options")),
        "matches": _matches(player),
        "sheets": list(map(_sheet, sheets.select_related("day", "match").order_by("pk"))),
        "challenges": list(map(_duel, duels.sent_by(player.pk))),
        "reports_made": list(made.values("created_at", "room", "name", "offence", "note")),
        # Without the note, which might show who wrote it.
        "reports_received": list(player.reports.values("created_at", "offence", "name", "answers")),
    }


def _account(user: User) -> Json:
    addresses = EmailAddress.objects.filter(user=user).values("email", "verified")
    fields = _fields(user, "username", "email", "language", "date_joined", "last_login")
    return fields | {"email_addresses": list(addresses)}


def _sheet(sheet: SoloSheet) -> Json:
    """Its words are among the matches, under the same `page`."""
    day = {"date": sheet.day.date if sheet.day else None, "page": sheet.get_absolute_url()}
    return day | _fields(sheet, "score", "is_on_the_day", "has_voice", "suggested")


def _duel(duel: Duel) -> Json:
    return {"page": duel.get_absolute_url(), "match": duel.sender.match.get_absolute_url()}


def _matches(player: Player) -> list[Json]:
    seats = Participant.objects.filter(player=player).select_related("match").order_by("match")
    boxes = PlayedAnswer.objects.filter(round__match__in=seats.values("match"))
    reviewed = ~Q(votes={}) | ~Q(challengers=[])
    by_match = defaultdict(list)
    wanted = boxes.filter(Q(participant__player=player) | reviewed).select_related("round")
    for box in wanted.order_by("round__number", "column", "pk"):
        by_match[box.round.match_id].append(box)
    return [_match(seat, by_match[seat.match_id]) for seat in seats]


def _match(seat: Participant, boxes: list[PlayedAnswer]) -> Json:
    options = seat.match.read_options()
    names = {
        round.pk: [
            each.name for each in wording.categories(options.with_drawn(round.read_categories()))
        ]
        for round in {box.round for box in boxes}
    }
    by_round = groupby(boxes, key=lambda box: box.round)
    rounds = (_round(round, seat, list(its_boxes), names) for round, its_boxes in by_round)
    return (
        _fields(seat.match, "started_at", "ended_at", "status", "against_bots", "solo", "options")
        | _fields(seat, "name", "total", "result", "team", "plays")
        | {
            "page": seat.match.get_absolute_url(),
            "answers": [_answer(box, names) for box in boxes if box.participant_id == seat.pk],
            "rounds": [round for round in rounds if round],
        }
    )


def _round(
    round: PlayedRound, seat: Participant, boxes: list[PlayedAnswer], names: Names
) -> Json | None:
    """None for a round that they had no part in. A rival's word is not theirs, so is left out."""
    points = [box.points for box in boxes if box.participant_id == seat.pk]
    challenges = [
        _place(box, names) | {"verdict": box.verdict, "penalty": _penalty(box)}
        for box in _one_of_each(box for box in boxes if seat.seat in box.challengers)
    ]
    votes = [
        _place(box, names) | {"accepted": box.votes[str(seat.seat)]}
        for box in _one_of_each(box for box in boxes if str(seat.seat) in box.votes)
    ]
    if not (points or challenges or votes):
        return None
    has_stopped = round.first_stop_id == seat.pk
    bonus, penalty = round.stop_bonus * has_stopped, sum(each["penalty"] for each in challenges)
    return {
        "round": round.number,
        "letter": round.letter,
        "called_stop": has_stopped,
        "pace": round.paces.get(str(seat.seat), []),
        "points": sum(points),
        "bonus": bonus,
        "penalty": penalty,
        "total": sum(points) + bonus - penalty,
        "challenges": challenges,
        "votes": votes,
    }


def _one_of_each(boxes: Iterable[PlayedAnswer]) -> Iterable[PlayedAnswer]:
    """A word on two sheets was reviewed once. Its verdict is that of a box that still stands."""
    standing = {Verdict.GIVEN_UP: -1, Verdict.JUDGED_VALID: 1}
    best_last = sorted(boxes, key=lambda box: (box.column, standing.get(Verdict(box.verdict), 0)))
    return {(box.column, box.key): box for box in best_last}.values()


def _penalty(box: PlayedAnswer) -> int:
    return box.round.challenge_penalty if box.verdict == Verdict.JUDGED_VALID else 0


def _answer(box: PlayedAnswer, names: Names) -> Json:
    return (
        {"round": box.round.number, "letter": box.round.letter}
        | _place(box, names)
        | _fields(box, "category", "verdict", "points", "hearts")
        | {"text": box.unmasked or box.text, "times_challenged": len(box.challengers)}
    )


def _place(box: PlayedAnswer, names: Names) -> Json:
    return {"column": box.column, "category_name": names[box.round_id][box.column]}


def _fields(row: object, *names: str) -> Json:
    return {name: getattr(row, name) for name in names}
