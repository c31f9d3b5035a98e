"""Sovereign states, from CLDR's names of territories."""

import re
from collections.abc import Iterator, Mapping

from wordlists.lists.shipped import Entry

SOURCE = "cldr"

# Dependencies, unions and placeholders. The inputs add the few that players accept.
NOT_STATES = """
    AC AI AQ AS AW AX BL BM BQ BV CC CK CP CQ CW CX DG EA EH EU EZ FK FO GF GG GI GL GP GS GU HK HM
    IC IM IO JE KY MF MO MP MQ MS NC NF NU PF PM PN PR PS QO RE SH SJ SX TA TC TF TK UM UN VG VI WF
    XA XB YT ZZ
"""


def country_entries(territories: Mapping[str, str]) -> Iterator[Entry]:
    not_states = NOT_STATES.split()
    for code, name in sorted(territories.items()):
        # Continents have numbers for codes.
        if code.isalpha() and code not in not_states:
            yield Entry(re.sub(r" ?\(.*\)", "", name).replace(" - ", "-"), source=SOURCE)
