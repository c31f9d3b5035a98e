"""Why a file is refused."""

import re
from typing import IO
from unicodedata import category

from django.utils.translation import gettext as _

MOST_MEGABYTES = 20
MOST_ROWS = 500_000
# Rows of title that may stand above a header.
MOST_TITLES = 5
LONGEST_MESSAGE = 300


class UnclearFile(Exception):
    """The message names the cause, and the row if there is one."""

    def __init__(self, problem: str, row: int | None = None) -> None:
        where, problem = _("Row %(row)d: %(problem)s"), fit_to_show(problem)
        super().__init__(where % {"row": row, "problem": problem} if row else problem)


def fit_to_show(message: str) -> str:
    """One short line. What it quotes from a file could otherwise flood or steer a terminal."""
    if len(message) > LONGEST_MESSAGE:
        message = f"{message[: LONGEST_MESSAGE - 1]}…"
    line = re.sub(r"[\t\r\n]+", " ", message)
    return "".join(c if c.isprintable() or category(c) == "Zs" else "\ufffd" for c in line)


def read_within_limit(file: IO[bytes]) -> bytes:
    most = MOST_MEGABYTES * 2**20
    data = file.read(most + 1)
    if len(data) > most:
        raise UnclearFile(_("The file is larger than %d MB. Split it.") % MOST_MEGABYTES)
    return data


def require_few_rows(count: int, *, with_heading: bool = False) -> None:
    if count > MOST_ROWS + (MOST_TITLES + 1) * with_heading:
        raise UnclearFile(_("The file has more than %s rows. Split it.") % f"{MOST_ROWS:,}")
