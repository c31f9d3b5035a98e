"""The hourly sweep of what nobody needs any more."""

from accounts import browsers
from accounts.identity import forget_old_guests
from game.live import open_sockets
from game.live.moments import as_datetime


def tidy(now: float) -> None:
    forget_old_guests(as_datetime(now))
    browsers.forget_old(as_datetime(now))
    open_sockets.forget_dead(now)
