"""A player's matches, and the page of each."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.links import public_link
from game.live import rooms
from game.models import PlayedMatch
from game.records import chart, replay, spreadsheet, statistics
from game.screens.podium import standings
from game.screens.score_table import score_table
from game.views import access
from wordlists.categories import library
from wordlists.languages.alphabets import ALPHABETS

MATCHES_A_PAGE = 20
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = access.player_of(request)
    if player is None:
        return render(request, "history/history.html")
    seats = statistics.played_or_hosted(player.pk).select_related("match").order_by("-match_id")
    pages = Paginator(seats.prefetch_related("match__participants"), MATCHES_A_PAGE)
    library.refresh_names()
    figures = statistics.of(player.pk)
    context = {
        "page": pages.get_page(request.GET.get("page")),
        "with_people": figures.get(False),
        "against_bots": figures.get(True),
    }
    return render(request, "history/history.html", context)


@never_cache
@require_safe
def match(request: HttpRequest, token: str) -> HttpResponse:
    """Open to whoever has the link."""
    played = _finished(token)
    options, replayed = played.read_options(), replay.read(played)
    context = standings(replayed.standings, replayed.team_totals, played.read_awards()) | {
        "match": played,
        "options": options,
        "link": public_link(request, played.get_absolute_url()),
        "word_language": ALPHABETS[options.language].name,
        "chart": chart.of_totals(replayed),
        "tables": [score_table(options, round) for round in replayed.rounds],
    }
    return render(request, "history/match.html", context)


@never_cache
@require_safe
def results(request: HttpRequest, token: str) -> HttpResponse:
    played = _finished(token)
    workbook = spreadsheet.of_match(played.read_options(), replay.read(played))
    disposition = f'attachment; filename="pensdown-{played.started_at:%Y-%m-%d-%H%M}.xlsx"'
    return HttpResponse(workbook, XLSX, headers={"Content-Disposition": disposition})


def _finished(token: str) -> PlayedMatch:
    library.refresh_names()
    return get_object_or_404(PlayedMatch, token=token, status=PlayedMatch.Status.FINISHED)


@never_cache
@require_safe
@access.explaining_refusals
def match_in_room(request: HttpRequest, code: str, number: int, page: str) -> HttpResponse:
    """Redirect to a match's `page`. The final standings are drawn without knowing its token."""
    player = access.player_of(request)
    row = rooms.find_known(player.pk if player else None, code)
    rooms.require_welcome(row.read(), player)
    played = PlayedMatch.objects.filter(room=row, number=number, status=PlayedMatch.Status.FINISHED)
    if found := played.first():
        return redirect(page, found.token)
    raise Http404
