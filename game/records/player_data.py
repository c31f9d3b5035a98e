"""Everything that the site holds of one player, and nothing of anyone else."""

from collections import defaultdict
from typing import Any

from allauth.account.models import EmailAddress

from accounts.models import Player, User
from game.models import Participant, PlayedAnswer, PlayerReport, SetUp

FORMAT = 1
Json = dict[str, Any]


def of(player: Player) -> Json:
    made = PlayerReport.objects.filter(reporter=player)
    return {
        "format": FORMAT,
        "account": _account(player.user) if player.user else None,
        "player": _fields(player, "name", "avatar", "created_at", "seen_at", "banned_at"),
        "set_ups": list(SetUp.objects.filter(player=player).values("name", "options")),
        "matches": _matches(player),
        "reports_made": list(made.values("created_at", "room", "name", "offence", "note")),
        # Without the note, which might show who wrote it.
        "reports_received": list(player.reports.values("created_at", "offence", "name", "answers")),
    }


def _account(user: User) -> Json:
    addresses = EmailAddress.objects.filter(user=user).values("email", "verified")
    fields = _fields(user, "username", "email", "language", "date_joined", "last_login")
    return fields | {"email_addresses": list(addresses)}


def _matches(player: Player) -> list[Json]:
    answers = _answers(player)
    seats = Participant.objects.filter(player=player).select_related("match").order_by("match")
    return [
        _fields(seat.match, "started_at", "ended_at", "status", "against_bots", "options")
        | _fields(seat, "name", "total", "result")
        | {"page": seat.match.get_absolute_url(), "answers": answers[seat.pk]}
        for seat in seats
    ]


def _answers(player: Player) -> defaultdict[int, list[Json]]:
    rows = PlayedAnswer.objects.filter(participant__player=player).order_by("round", "column")
    own = ("column", "category", "text", "verdict", "points")
    by_seat = defaultdict(list)
    for row in rows.values(*own, "participant", "unmasked", "round__number", "round__letter"):
        answer = {"round": row["round__number"], "letter": row["round__letter"]}
        answer |= {name: row[name] for name in own} | {"text": row["unmasked"] or row["text"]}
        by_seat[row["participant"]].append(answer)
    return by_seat


def _fields(row: object, *names: str) -> Json:
    return {name: getattr(row, name) for name in names}
