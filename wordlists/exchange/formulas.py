"""Keeping a cell from acting as a formula in a spreadsheet."""

import re

# Excel takes the full-width signs of East Asian keyboards too. Apostrophes that already stand
# before a sign get one more, so that unescaping gives back exactly what there was.
RISKY = re.compile(r"'*[=+\-@＝＋－＠\t\r]")


def escape(cell: str) -> str:
    return f"'{cell}" if RISKY.match(cell) else cell
