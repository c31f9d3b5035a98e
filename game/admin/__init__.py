"""The moderators' pages."""

from game.admin import players, reports, rooms

__all__ = ["players", "reports", "rooms"]
