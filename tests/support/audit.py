"""Scoring a stored match again from its answers, with none of the game's own code."""

import json
import unicodedata
from collections import Counter, defaultdict, namedtuple

Box = namedtuple("Box", "round letter column seat text key plausible listed votes is_stopper total")

BOXES = """
    SELECT r.number, r.letter, a."column", p.seat, a.text,
           COALESCE(NULLIF(a.counts_as, ''), a.key), a.plausible, a.listed, a.votes,
           r.first_stop_id = p.id, p.total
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
    return [b._replace(votes=json.loads(b.votes)) if isinstance(b.votes, str) else b for b in boxes]


def stored_sheets(boxes):
    sheets = defaultdict(list)
    for box in boxes:
        sheets[box.round, box.seat].append(box.text)
    return sheets


def recomputed_totals(boxes):
    accepted = list(filter(_is_accepted, boxes))
    writers = Counter((box.round, box.column, box.key) for box in accepted)
    totals = dict.fromkeys((box.seat for box in boxes), 0)
    for box in accepted:
        totals[box.seat] += 10 if writers[box.round, box.column, box.key] == 1 else 5
    for (_, seat), scored in Counter((b.round, b.seat) for b in accepted if b.is_stopper).items():
        totals[seat] += 5 * (scored >= 3)
    return totals


def stored_totals(boxes):
    return {box.seat: box.total for box in boxes}


def _is_accepted(box):
    if not unicodedata.normalize("NFD", box.text).upper().startswith(box.letter):
        return False
    if box.listed:
        return True
    return 2 * sum(box.votes.values()) >= len(box.votes) if box.votes else box.plausible
