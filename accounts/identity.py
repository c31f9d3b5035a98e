"""Which player a browser is."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from accounts.models import NAME_LENGTH, Player, User
from accounts.names import offer_name

GUEST_KEY = "guest"


def find_player(user: AbstractBaseUser | AnonymousUser, session: SessionBase) -> Player | None:
    if isinstance(user, User):
        return Player.objects.get_or_create(user=user, defaults={"name": _name_of(user)})[0]
    return _find_guest(session)


def ensure_player(request: HttpRequest) -> Player:
    """The visitor's player, who is a new guest if they have none."""
    player = find_player(request.user, request.session)
    if player is None:
        player = Player.objects.create(name=offer_name())
        request.session[GUEST_KEY] = player.pk
    return player


def adopt_guest(user: User, session: SessionBase) -> None:
    """A guest who signs up stays the same player, and so keeps any seat."""
    if guest := _find_guest(session):
        guest.user = user
        guest.name = _name_of(user)
        guest.save()


def rename(player: int, name: str) -> None:
    Player.objects.filter(pk=player).update(name=name)


def _find_guest(session: SessionBase) -> Player | None:
    guest = session.get(GUEST_KEY)
    return Player.objects.filter(pk=guest, user=None).first() if guest else None


def _name_of(user: User) -> str:
    return user.username[:NAME_LENGTH]
