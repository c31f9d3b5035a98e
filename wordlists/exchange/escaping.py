"""The apostrophe that makes a spreadsheet, and an import, take a cell as it stands."""

import re

from wordlists.exchange import formulas
from wordlists.exchange.decoding import SCARS

COMMENT = "# "
BULLET = re.compile(r"(?:\d+[.)]|[-*•–])\s+")
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-ZА-Я/0]+[!?])")
# What an import would drop, trim or refuse in a cell that has no apostrophe.
UNTIDY = rf"^'*(?:{COMMENT}|{BULLET.pattern})|{SPREADSHEET_ERROR.pattern}|{SCARS.pattern}"
RISKY = re.compile(f"^{formulas.RISKY.pattern}|{UNTIDY}")


def escape(cell: str) -> str:
    return f"'{cell}" if RISKY.search(cell) else cell


def is_escaped(cell: str) -> bool:
    return cell.startswith("'") and bool(RISKY.search(cell))


def unescape(cell: str) -> str:
    return cell[1:] if is_escaped(cell) else cell
