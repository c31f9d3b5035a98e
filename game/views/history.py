"""A player's matches, and the page of each."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.links import public_link
from game.live import rooms
from game.live.solo import duels
from game.models import PlayedMatch
from game.records import chart, replay, spreadsheet, statistics
from game.records import duels as duel_records
from game.rules.script import BY_RARITY
from game.screens import wording
from game.screens.podium import standings
from game.screens.score_table import score_table
from game.views import access, daily, room
from wordlists.categories import library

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
        "head_to_head": duel_records.head_to_head(player.pk),
        "duels": duel_records.sent_by(player.pk)[:MATCHES_A_PAGE],
    }
    return render(request, "history/history.html", context)


@never_cache
@require_safe
def match(request: HttpRequest, token: str) -> HttpResponse:
    """Open to whoever has the link. A match for one is also played at this address."""
    played = get_object_or_404(PlayedMatch.objects.select_related("room"), token=token)
    player = access.player_of(request)
    if played.solo and played.room and player and rooms.has_visited(played.room.pk, player.pk):
        return room.solo_page(request, played.room, player)
    if played.solo in BY_RARITY:
        return daily.own_result(request, token)
    if played.status != PlayedMatch.Status.FINISHED:
        raise Http404
    if player and played.solo:
        duels.note_seen(played, player.pk)
    library.refresh_names()
    options, replayed = played.read_options(), replay.read(played)
    context = standings(replayed.standings, replayed.team_totals, played.read_awards()) | {
        "match": played,
        "options": options,
        "link": public_link(request, played.get_absolute_url()),
        "word_language": wording.word_language(options),
        "chart": chart.of_totals(replayed),
        "may_send": player and duels.seat_to_send(played, player.pk),
        "tables": [score_table(options, round) for round in replayed.rounds],
    }
    return render(request, "history/match.html", context)


@never_cache
@require_safe
def results(request: HttpRequest, token: str) -> HttpResponse:
    library.refresh_names()
    finished = PlayedMatch.objects.filter(status=PlayedMatch.Status.FINISHED)
    played = get_object_or_404(finished.exclude(solo__in=BY_RARITY), token=token)
    workbook = spreadsheet.of_match(played.read_options(), replay.read(played))
    disposition = f'attachment; filename="pensdown-{played.started_at:%Y-%m-%d-%H%M}.xlsx"'
    return HttpResponse(workbook, XLSX, headers={"Content-Disposition": disposition})


@never_cache
@require_safe
@access.explaining_refusals
def match_in_room(request: HttpRequest, code: str, number: int, page: str) -> HttpResponse:
    """Redirect to a match's `page`. The final standings are drawn without knowing its token."""
    return redirect(page, finished_in_room(request, code, number).token)


def finished_in_room(request: HttpRequest, code: str, number: int) -> PlayedMatch:
    player = access.player_of(request)
    row = rooms.find_known(player.pk if player else None, code)
    rooms.require_welcome(row.read(), player)
    return get_object_or_404(
        PlayedMatch, room=row, number=number, status=PlayedMatch.Status.FINISHED
    )
