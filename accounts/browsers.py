"""Knowing a browser again after its session has ended, by a cookie of its own."""

import hashlib
import secrets
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import Player, Sighting

View = Callable[[HttpRequest], HttpResponse]

COOKIE = "pensdown_browser"
REMEMBERED_FOR = timedelta(days=365)
# A ban or removal reaches only the browsers that the player used about then. Otherwise a library's
# computer would be shut out for anyone who had ever logged in there.
ABOUT_THEN = timedelta(days=1)


def id_of(cookies: Mapping[str, str]) -> str:
    """Empty for a browser in which nobody has played."""
    token = cookies.get(COOKIE)
    return hashlib.sha256(token.encode()).hexdigest()[:32] if token else ""


def note(request: HttpRequest, player: Player) -> None:
    """Record that the player is in this browser now."""
    token = request.COOKIES[COOKIE] = request.COOKIES.get(COOKIE) or secrets.token_urlsafe(16)
    vars(request)["browser_token"] = token
    browser = id_of(request.COOKIES)
    is_banned = _shares_the_ban(browser, player)
    sighting = Sighting(browser=browser, player=player, seen_at=timezone.now(), is_banned=is_banned)
    Sighting.objects.bulk_create(
        [sighting],
        update_conflicts=True,
        unique_fields=["browser", "player"],
        update_fields=["seen_at", "is_banned"] if is_banned else ["seen_at"],
    )


def _shares_the_ban(browser: str, player: Player) -> bool:
    """Whether the player's ban covers this browser. A friend's, first used after it, is spared."""
    if not player.banned_at:
        return False
    seen = player.sighting_set
    was_theirs = seen.filter(browser=browser, seen_at__lt=player.banned_at).exists()
    return was_theirs or not seen.filter(is_banned=True).exists()


def earlier_guests(player: int) -> QuerySet[Player]:
    """Guests who used one of the player's browsers before them, and so have lost their session."""
    own = Sighting.objects.filter(player=player, browser=OuterRef("browser"))
    earlier = Sighting.objects.filter(Exists(own.filter(seen_at__gte=OuterRef("seen_at"))))
    return Player.objects.filter(user=None, pk__in=earlier.values("player")).exclude(pk=player)


def set_cookie(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if token := vars(request).get("browser_token"):
            response.set_cookie(
                COOKIE,
                token,
                max_age=REMEMBERED_FOR,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def has_had_any(browser: str, players: tuple[int, ...], since: datetime) -> bool:
    seen = Sighting.objects.filter(browser=browser, seen_at__gt=since - ABOUT_THEN)
    return seen.filter(player__in=players).exists()


def ban_on(browser: str) -> Player | None:
    """The player whose ban holds in this browser."""
    if not browser:
        return None
    found = Sighting.objects.filter(browser=browser, is_banned=True).exclude(player__banned_at=None)
    return next((each.player.banned_with or each.player for each in found[:1]), None)


def forget_old(now: datetime) -> None:
    Sighting.objects.filter(seen_at__lt=now - REMEMBERED_FOR).delete()
