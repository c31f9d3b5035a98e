"""Why a move is not allowed."""

from enum import StrEnum, auto


class Reason(StrEnum):
    MALFORMED = auto()
    STALE = auto()
    OUT_OF_PHASE = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    NOT_ALONE = auto()
    NO_SUCH_OPTION = auto()
    BAD_CATEGORY = auto()
    CATEGORY_TWICE = auto()
    CATEGORY_COUNT = auto()
    BAD_ROUNDS = auto()
    BAD_SECONDS = auto()
    NO_TIME_TO_STOP = auto()
    NO_FREE_SEAT = auto()
    NO_SUCH_BOT = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_FEW_LETTERS = auto()
    BAD_NAME = auto()
    BAD_ANSWER = auto()
    EMPTY_SHEET = auto()
    UNFINISHED_SHEET = auto()
    RUSHING = auto()
    SHEET_LOCKED = auto()
    NOT_UNDER_REVIEW = auto()
    OWN_ANSWER = auto()
    NOT_AUTHOR = auto()
    NOT_DISPUTED = auto()
    SETTLED = auto()
    NO_SUCH_WORD = auto()
    NO_SKIPPING = auto()
    NO_SUCH_PERSON = auto()
    IS_AWAY = auto()
    NOT_CLAIMABLE = auto()
    NEEDS_ACCOUNT = auto()
    HAS_SIX_SEATS = auto()
    NO_BIG_ROOMS = auto()
    NEEDS_BIG_ROOM = auto()
    TEAMS_DEALT = auto()
    TOO_FEW_TEAMS = auto()
    NO_LAST_WORD = auto()
    NO_CHANGE = auto()
    TOO_MANY_CHANGES = auto()
    NO_SUCH_SET_UP = auto()
    TOO_MANY_SET_UPS = auto()
    BAD_NOTE = auto()
    TOO_FAST = auto()
    OFFENSIVE_NAME = auto()
    REMOVED = auto()
    LOCKED = auto()
    MOVED = auto()
    BANNED = auto()
    UNKNOWN_PLAYER = auto()
    TOO_MANY_CODES = auto()
    TOO_MANY_ROOMS = auto()
    TOO_MANY_SHEETS = auto()
    NO_SHEET = auto()
    NOTHING_TO_SEND = auto()
    TOO_MANY_SOCKETS = auto()
    SHARE_USED = auto()
    SITE_FULL = auto()
    FLOODED = auto()


class Refusal(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def require(condition: object, reason: Reason) -> None:
    if not condition:
        raise Refusal(reason)
