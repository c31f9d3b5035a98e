"""Who a big screen is: a guest of its own, whichever player's browser opened it.

It has a session of its own too, so that it outlasts that player's leaving or logging out.
"""

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpResponse
from django.utils import timezone

from accounts.models import Player

COOKIE = "pensdown_screen"
KEY = "screen"
NAME = "📺"


def find(cookie: str | None) -> Player | None:
    screen = SessionStore(cookie).get(KEY)
    return Player.objects.filter(pk=screen).first() if screen else None


def ensure(cookie: str | None, response: HttpResponse) -> Player:
    """The browser's screen, new if it has none. The response renews its cookie."""
    screen = find(cookie)
    session = SessionStore(cookie if screen else None)
    screen = screen or Player.objects.create(name=NAME)
    Player.objects.filter(pk=screen.pk).update(seen_at=timezone.now())
    session[KEY] = screen.pk
    session.save()
    response.set_cookie(
        COOKIE,
        str(session.session_key),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return screen
