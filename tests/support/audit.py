"""Scoring a stored match again from its answers, with none of the game's own code."""

import json
import unicodedata
from collections import Counter, defaultdict, namedtuple

Box = namedtuple(
    "Box",
    "round letter column seat text key plausible listed votes challengers verdict is_stopper total",
)

BOXES = """
    SELECT r.number, r.letter, a."column", p.seat, a.text,
           COALESCE(NULLIF(a.counts_as, ''), a.key), a.plausible, a.listed, a.votes,
           a.challengers, a.verdict, r.first_stop_id = p.id, p.total
    FROM game_playedanswer a
    JOIN game_playedround r ON r.id = a.round_id
    JOIN game_participant p ON p.id = a.participant_id
    JOIN game_playedmatch m ON m.id = r.match_id
    JOIN game_liveroom room ON room.id = m.room_id
    WHERE room.code = '{code}'
    ORDER BY r.number, p.seat, a."column"
"""


def stored_boxes(site, code):
    """`site` is a Stack or a Server."""
    boxes = (Box(*row) for row in site.query(BOXES.format(code=code)))
    return [b._replace(votes=_json(b.votes), challengers=_json(b.challengers)) for b in boxes]


def _json(column):
    return json.loads(column) if isinstance(column, str) else column


def stored_sheets(boxes):
    sheets = defaultdict(list)
    for box in boxes:
        sheets[box.round, box.seat].append(box.text)
    return sheets


def recomputed_totals(boxes, rules="classic"):
    """Under Party rules, it takes no answer to have a further word."""
    accepted = list(filter(_is_accepted, boxes))
    if rules == "party":
        accepted = list({(b.round, b.seat, b.key): b for b in reversed(accepted)}.values())
    writers = Counter((box.round, box.column, box.key) for box in accepted)
    totals = dict.fromkeys((box.seat for box in boxes), 0)
    filled = Counter((box.round, box.column) for box in boxes if box.text)
    shared = 0 if rules == "party" else 5
    for box in accepted:
        unique = 20 if rules == "stop" and filled[box.round, box.column] == 1 else 10
        totals[box.seat] += unique if writers[box.round, box.column, box.key] == 1 else shared
    for (_, seat), scored in Counter((b.round, b.seat) for b in accepted if b.is_stopper).items():
        totals[seat] += 5 * (scored >= 3 and rules == "classic")
    upheld = (box for box in boxes if box.verdict == "judged_valid")
    for *_, seat in {(b.round, b.column, b.key, seat) for b in upheld for seat in b.challengers}:
        totals[seat] -= 5
    return totals


def stored_totals(boxes):
    return {box.seat: box.total for box in boxes}


def _is_accepted(box):
    if not unicodedata.normalize("NFD", box.text).upper().startswith(box.letter):
        return False
    # Rulings are taken as they are stored. A late word goes to the judge with no challenger.
    if box.challengers or "judged" in box.verdict or box.verdict in ("struck", "filtered"):
        return box.verdict not in ("judged_invalid", "struck", "given_up", "filtered")
    if box.listed or box.verdict in ("unchallenged", "repeated"):
        return True
    return 2 * sum(box.votes.values()) >= len(box.votes) if box.votes else box.plausible
