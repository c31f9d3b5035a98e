"""What could have gone in the boxes that people left blank."""

from game.rules.room import Room
from game.rules.world import World

HINTS = 2
# Drawn from this many of the most familiar, so that they are obvious yet not always the same.
AMONG = 6


def for_round(room: Room, world: World) -> tuple[tuple[str, ...], ...]:
    sheets = room.round.sheets
    own = [sheets[seat.id] for seat in room.seats if not seat.bot and seat.id in sheets]
    blank = {column for sheet in own for column, answer in enumerate(sheet) if not answer.text}
    if not blank:
        return ()
    known = world.referee.everyday_words(room.in_play, room.round.letter)

    def hints(column: int, slug: str) -> tuple[str, ...]:
        written = {sheet[column].text.casefold() for sheet in sheets.values()}
        unused = [word for word in known.get(slug, ()) if word.casefold() not in written][:AMONG]
        return tuple(world.rng.sample(unused, min(HINTS, len(unused)))) if column in blank else ()

    return tuple(hints(column, slug) for column, slug in enumerate(room.in_play.lists))
