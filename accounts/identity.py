"""Which player a browser is."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts import browsers
from accounts.models import NAME_LENGTH, Player, User
from accounts.names import offer_name, offered_names

GUEST_KEY = "guest"


def find_player(user: AbstractBaseUser | AnonymousUser, session: SessionBase) -> Player | None:
    if isinstance(user, User):
        return player_of(user)
    return find_guest(session)


def player_in_session(key: str | None) -> Player | None:
    """For a socket, which has a cookie but no request."""
    request = HttpRequest()
    request.session = SessionStore(key)
    return find_player(get_user(request), request.session)


def player_of(user: User) -> Player:
    return Player.objects.get_or_create(user=user, defaults={"name": _name_of(user)})[0]


def ensure_player(request: HttpRequest) -> Player:
    """The visitor's player, who is a new guest if they have none."""
    player = find_player(request.user, request.session)
    if player is None:
        player = _new_guest(request)
    elif player.seen_at < timezone.now() - timedelta(days=1):
        Player.objects.filter(pk=player.pk).update(seen_at=timezone.now())
        # Saving the session renews its cookie, so that someone who keeps playing is never lost.
        request.session.modified = True
    browsers.note(request, player)
    return player


def keeps_cookies(request: HttpRequest) -> bool:
    """False for a link preview or a crawler, and for a browser's very first page."""
    ours = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    return any(name in request.COOKIES for name in ours)


def forget_old_guests(now: datetime) -> None:
    """Delete the guests whose cookie has expired. Their matches keep the name."""
    cutoff = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    Player.objects.filter(user=None, seen_at__lt=cutoff).delete()
    Session.objects.filter(expire_date__lt=now).delete()


def adopt_guest(user: User, request: HttpRequest) -> None:
    """A guest who signs up stays the same player, and so keeps any seat, and any ban."""
    guest = find_guest(request.session) or _new_guest(request)
    guest.user = user
    if guest.name in offered_names():  # A name that they chose themselves is kept.
        guest.name = _name_of(user)
    guest.save(update_fields=["user", "name"])


def give_up_guest(session: SessionBase) -> Player | None:
    """The guest that this browser was until it logged in, unless signing up has adopted them."""
    guest = find_guest(session)
    session.pop(GUEST_KEY, None)
    return guest


def rename(player: int, name: str) -> None:
    Player.objects.filter(pk=player).update(name=name)


def _new_guest(request: HttpRequest) -> Player:
    banned = browsers.ban_on(browsers.id_of(request.COOKIES))
    guest = Player.objects.create(
        name=offer_name(), banned_at=banned.banned_at if banned else None, banned_with=banned
    )
    request.session[GUEST_KEY] = guest.pk
    return guest


def find_guest(session: SessionBase) -> Player | None:
    guest = session.get(GUEST_KEY)
    # Raw SQL: every page and socket runs this, and the ORM takes longer to build it than to run it.
    sql = "SELECT * FROM accounts_player WHERE id = %s AND user_id IS NULL"
    return next(iter(Player.objects.raw(sql, [guest])), None) if guest else None


def _name_of(user: User) -> str:
    return user.username[:NAME_LENGTH]
