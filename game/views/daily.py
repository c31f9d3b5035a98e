"""The daily sheet, past days and practice: beginning one, and its result."""

import time
from contextlib import suppress
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import identity
from game import dates
from game.links import language_in_address, public_link
from game.live.solo import sheets
from game.models import SoloSheet
from game.reader import chosen_alphabet
from game.records import daily, streak
from game.rules import rarity
from game.rules.solo import DAILY_BOXES, DAILY_SECONDS
from game.views import access
from wordlists.categories import library
from wordlists.languages.alphabets import ALPHABETS

# static/js/zone.js sets it, to the browser's minutes east of UTC.
ZONE_COOKIE = "pensdown_zone"


def today_of(request: HttpRequest) -> date:
    with suppress(ValueError):
        return dates.today(time.time(), int(request.COOKIES.get(ZONE_COOKIE, "")))
    return dates.today(time.time(), 0)


def word_language(request: HttpRequest, record: streak.Record) -> str:
    """The one that the address asks for, or else the last one played, or else the interface's."""
    last = record.tries[-1].language if record.tries and not language_in_address(request) else ""
    return chosen_alphabet(request.GET.get("words", last)).language


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@access.explaining_refusals
def day(request: HttpRequest, written: str = "") -> HttpResponse:
    """Today's, unless a date is written in the address."""
    player, today = access.player_of(request), today_of(request)
    record = streak.of(player.pk if player else None, today)
    when, language = _date(written) if written else today, word_language(request, record)
    if record.on(when, language):
        sheet = _sheets().get(player=player, day__date=when, day__language=language)
        is_running = sheet.match.room_id or request.method == "POST"
        return redirect(sheet) if is_running else result(request, sheet, record)
    if not today - dates.PAST <= when <= today:
        raise Http404
    if request.method == "POST":
        visitor = access.visitor(request, identity.ensure_player(request))
        return redirect(sheets.begin_day(visitor, language, when, today, time.time()))
    context = {"seconds": DAILY_SECONDS, "boxes": DAILY_BOXES}
    return render(request, "daily/start.html", context | _around(request, record, when, language))


@require_POST
@access.explaining_refusals
def practice(request: HttpRequest) -> HttpResponse:
    language = chosen_alphabet(request.GET.get("words", "")).language
    visitor = access.visitor(request, identity.ensure_player(request))
    return redirect(sheets.begin_practice(visitor, language, time.time()))


@require_POST
def suggest(request: HttpRequest, token: str, column: int) -> HttpResponse:
    sheet = get_object_or_404(_sheets(), match__token=token, player=access.player_of(request))
    if column < DAILY_BOXES:
        sheets.suggest(sheet, column)
    return redirect(f"{sheet.get_absolute_url()}#row-{column}")


def own_result(request: HttpRequest, token: str) -> HttpResponse:
    """Anyone else is led to their own sheet, since this one would give the day away."""
    sheet = _sheets().filter(match__token=token, player=access.player_of(request)).first()
    if sheet is None:
        return redirect("daily")
    return result(request, sheet, streak.of(sheet.player_id, today_of(request)))


def result(request: HttpRequest, sheet: SoloSheet, record: streak.Record) -> HttpResponse:
    library.refresh_names()
    language = sheet.match.read_options().language
    rows = daily.rows(sheet, language)
    context = _around(request, record, sheet.day.date if sheet.day else None, language) | {
        "sheet": sheet,
        "rows": rows,
        "place": daily.place(sheet),
        "most": rarity.RAREST * DAILY_BOXES,
        "shared": _shared(request, sheet, rows, record),
        "may_send": any(row.box.text for row in rows) and sheets.is_no_secret(sheet, time.time()),
    }
    return render(request, "daily/result.html", context)


def _shared(
    request: HttpRequest, sheet: SoloSheet, rows: list[daily.Row], record: streak.Record
) -> str:
    """It has neither the letter nor the categories."""
    if sheet.day is None:
        return ""
    days = f" · 🔥 {record.streak}" if sheet.is_on_the_day and record.streak > 1 else ""
    is_today = sheet.day.date == record.today
    path = reverse("daily") if is_today else reverse("past_day", args=[sheet.day.date])
    return "\n".join(
        [
            f"Pens Down · {_('Daily sheet')} · {date_format(sheet.day.date)}",
            f"{''.join(row.tier.square for row in rows)} {sheet.score}{days}",
            public_link(request, f"{path}?{urlencode({'words': sheet.day.language})}"),
        ]
    )


def _around(
    request: HttpRequest, record: streak.Record, when: date | None, language: str
) -> dict[str, Any]:
    """What is shown before a sheet and after it alike."""
    month = _date(request.GET["month"]) if "month" in request.GET else when or record.today
    return {
        "now": time.time(),
        "when": when,
        "record": record,
        "month": record.month(month, language),
        "alphabet": ALPHABETS[language],
        "alphabets": ALPHABETS.values(),
        "least_points": rarity.OBVIOUS,
        "most_points": rarity.RAREST,
    }


def _date(written: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(written)).year in dates.YEARS:
            return day
    raise Http404


def _sheets() -> QuerySet[SoloSheet]:
    return SoloSheet.objects.select_related("day", "match")
