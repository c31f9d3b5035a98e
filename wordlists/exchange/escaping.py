"""The apostrophe that makes a spreadsheet, and an import, take a cell as it stands."""

import re

COMMENT = "# "
NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•–])\s+")
# How a source tells two entries of one name apart.
TWIN = re.compile(r" \(\d{1,2}\)$")
# A spreadsheet's error, a terminal's colours, a lost letter, or UTF-8 that was read as a code page.
DAMAGE = re.compile(r"#(?:N/A|[A-ZА-Я/0]+[!?])|[\x1b\ufffd]|\?\w|[ÃÄÅÐÑ][\x80-\xbfŸž‡–œ]")
# Excel takes the full-width signs of East Asian keyboards too. Apostrophes that already stand
# before a sign get one more, so that unescaping gives back exactly what there was.
FORMULA = re.compile(r"'*[=+\-@＝＋－＠\t\r]")
UNTIDY = rf"^'*(?:{COMMENT}|{NUMBERING.pattern[1:]})|{TWIN.pattern}|:$|{DAMAGE.pattern}"
RISKY = re.compile(f"^{FORMULA.pattern}|{UNTIDY}")
# A spreadsheet that is set to another separator would begin a cell, and a formula, here.
INNER_FORMULA = r"""(?=[\s"']*[=+\-@])"""


def escape_formula(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) else cell


def escape(cell: str) -> str:
    cell = re.sub(f"(?<=[;,]){INNER_FORMULA}", "'", cell)
    return f"'{cell}" if RISKY.search(cell) else cell


def unescape(cell: str) -> tuple[str, bool]:
    """The text, and whether it is to be taken as it stands."""
    if "'" not in cell:
        return cell, False
    is_escaped = cell.startswith("'") and bool(RISKY.search(cell))
    return re.sub(f"(?<=[;,])'{INNER_FORMULA}", "", cell[is_escaped:]), is_escaped


def to_xml(text: str) -> str:
    """XML cannot hold these, so Excel writes a carriage return as _x000D_, and "_" as _x005F_."""
    return re.sub(r"[\0-\x1f\ufffe\uffff]|_(?=x[0-9A-F]{4})", lambda c: f"_x{ord(c[0]):04X}_", text)


def from_xml(cell: object) -> str:
    return re.sub(r"_x(00[01][0-9A-F]|005F|FFF[EF])_", lambda c: chr(int(c[1], 16)), str(cell))
