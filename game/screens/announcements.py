"""One sentence for each moment of a match, which screen readers say when it changes."""

from django.utils import translation
from django.utils.translation import gettext as _

from game.rules.match import Phase, Result
from game.rules.round import Reveal
from game.rules.seat import Seat, SeatId
from game.screens import wording
from game.screens.view import RoomView, RoundView


def for_seat(view: RoomView, seat: SeatId | None, language: str) -> dict[str, str]:
    if (round := view.round) is None:
        return {"announcement": "", "stop": ""}
    with translation.override(language):
        stop = _stop(round.first_stop) if round.first_stop else ""
        return {"announcement": _sentence(view, round, seat), "stop": stop}


def _sentence(view: RoomView, round: RoundView, seat: SeatId | None) -> str:
    if view.phase is Phase.FINISHED:
        return _result(view)
    if view.is_paused:
        return _("Paused until a player is back")
    if round.reveal:
        return _in_reveal(view, round.reveal, seat)
    return _points(view, round, seat) if view.phase is Phase.SCORES else _in_round(view, round)


def _in_round(view: RoomView, round: RoundView) -> str:
    if view.phase is Phase.REEL:
        rounds = {"round_number": round.number, "rounds": view.options.rounds}
        return _("Round %(round_number)s of %(rounds)s") % rounds
    if view.phase is Phase.REVIEW:
        return _("Any objections?") if round.claims else _("Do these count?")
    if view.phase is Phase.JUDGING:
        return _("The judge is deciding…")
    if round.first_stop:
        return _stop(round.first_stop)
    if view.phase is Phase.PENS_DOWN:
        return _("Pens down!")
    return _("The letter is %(letter)s. Write!") % {"letter": round.letter}


def _in_reveal(view: RoomView, reveal: Reveal, seat: SeatId | None) -> str:
    named = {"category": wording.title(view.options.categories[reveal.column]).name}
    gain = next((card.gain for card in view.cards if card.seat.id == seat), None)
    if gain is None:
        return _("The answers for %(category)s") % named
    return _("Your points for %(category)s: %(points)d.") % (named | {"points": gain})


def _stop(seat: Seat) -> str:
    return _("%(name)s called STOP") % {"name": seat.name or _("Deleted player")}


def _points(view: RoomView, round: RoundView, seat: SeatId | None) -> str:
    sheet = next((sheet for sheet in round.sheets if sheet.seat.id == seat), None)
    if sheet is None:
        return _("Scores")
    total = next(card.total for card in view.cards if card.seat.id == seat)
    points = {"points": sheet.score.total, "total": total}
    return _("Your points this round: %(points)d. Your total: %(total)d.") % points


def _result(view: RoomView) -> str:
    winners = [each.seat for each in view.standings if each.result is Result.WON]
    names = [seat.name or _("Deleted player") for seat in winners]
    if view.teams:
        names = [str(wording.TEAMS[team]) for team in sorted({seat.team for seat in winners})]
    if not names:
        return _("The match is over.")
    return _("The match is over. First place: %(names)s.") % {"names": ", ".join(names)}
