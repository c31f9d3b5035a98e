"""Frames for every command that the decoder knows, made from the types of its fields."""

import json
from dataclasses import dataclass, replace
from random import Random

from hypothesis import strategies as st
from msgspec import inspect

from game.models import SetUp
from game.screens.wording import REACTIONS
from game.sockets import commands
from tests.support.hostile import texts
from wordlists.categories.catalogue import PACKS
from wordlists.languages.alphabets import ALPHABETS

FIELDS = {kind.tag: kind.fields for kind in inspect.type_info(commands._decoder.type).types}
ENVELOPE = ("turn", "id")
NAMES = ["Sam", "sam", "Films", "animal", "Hayvan", "x" * 20]
EDGES = [sign * 2**bits + off for bits in (15, 31, 63, 64) for sign in (1, -1) for off in (-1, 0)]
# A short run might never draw these for a given field.
WORST = [-1, 99, 2**31, 2**63, -(2**63) - 1, "", "a\0b", "\ud800", "x" * 201, "\U0001d160" * 19]

seeds = st.integers(0, 255)
numbers = st.sampled_from([-1, 0, *EDGES, 10**400, "1e999", "-0", "7"]) | st.floats()
anything = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
nests = st.builds(str.__mul__, st.sampled_from(["[", '{"type":']), st.sampled_from([50, 1500]))
raw_frames = st.one_of(
    texts,
    st.binary(max_size=20),
    anything.map(json.dumps),
    nests,
    nests.map('{"words":'.__add__),
)


@dataclass(frozen=True)
class Command:
    """It is drawn before there is a room, so `seed` chooses among what the room then offers."""

    kind: str
    seed: int
    spoilt: tuple = ()
    """Fields and the hostile values that they get."""

    def frame(self, room, rng: Random):
        fitting = _fitting(room, rng)
        message = {
            field.name: fitting[field.name]() if field.name in fitting else _any(field.type, rng)
            for field in FIELDS[self.kind]
            if field.required or rng.random() < 1.5 / len(FIELDS[self.kind])
        }
        for name, value in self.spoilt:
            is_a_box = name == "words" and isinstance(value, str)
            message[name] = _hidden_in(message[name], value, room, rng) if is_a_box else value
        return json.dumps({"type": self.kind, **message})


def _fitting(room, rng):
    """Values by a field's name. One that is not here gets any small value of its type."""
    letter, asking = _letter(room), room.seat_requests * 8
    entries = (room.round.ballots or room.round.claims) if room.match else ()
    on_show = [
        n for n, e in enumerate(entries) if not room.reveal or e.column == room.reveal.column
    ]
    guessed = [number for number, entry in enumerate(entries) if entry.guess]
    return {
        "turn": lambda: room.turn,
        "letter": lambda: letter,
        "seq": lambda: rng.randrange(1, 1000),
        "words": lambda: sheet(room, rng),
        "player": lambda: rng.choice([*room.names, *(r.player for r in asking)] or [0]),
        "seat": lambda: rng.choice([*(s.id for s in room.seats), *(r.seat for r in asking)] or [0]),
        "ballot": lambda: rng.choice(on_show or [0]),
        "other": lambda: rng.choice(on_show or [0]),
        "step": lambda: room.reveal.step if room.reveal else 0,
        "column": lambda: rng.randrange(2),
        "count": lambda: rng.choice([0, 2, 3]),
        "claim": lambda: rng.choice([0, rng.randrange(len(entries) or 1)]),
        "entry": lambda: rng.choice(guessed or [0]),
        "category": lambda: "name",
        "text": lambda: f"{letter}namea",
        "categories": lambda: rng.sample(["name", "city", *NAMES], rng.randrange(2, 6)),
        "language": lambda: rng.choice(["en", "und", *ALPHABETS]),
        "letters": lambda: "".join(rng.sample(ALPHABETS[room.options.language].letters, 3)),
        "seconds": lambda: rng.choice([30, 45, 60]),
        "pack": lambda: rng.choice(["own", *PACKS]),
        "fresh": lambda: rng.choice(["", "", "library", *PACKS]),
        "fresh_count": lambda: rng.randrange(2, 5),
        "instead_of": lambda: rng.choice(["", *NAMES]),
        "emoji": lambda: rng.choice([*REACTIONS]),
        "set_up": lambda: SetUp.objects.earliest("pk").pk,
    }


def sheet(room, rng):
    """Listed words, unlisted ones, slips of the pen and an insult."""
    endings = ["{}a", "{}b", "{}aa", "unlisted", " shit"]
    endings = rng.choice([endings, endings, ["x word"]])  # Only words open an instant STOP.
    return [_letter(room) + rng.choice(endings).format(slug) for slug in room.in_play.lists]


def _letter(room):
    return room.round.letter if room.match else "A"


def _hidden_in(words, text, room, rng):
    """Mostly behind the round's letter, or it would never reach the review."""
    at = rng.randrange(len(words))
    return [*words[:at], rng.choice(["", *_letter(room) * 3]) + text, *words[at + 1 :]]


def _any(kind, rng):
    match kind:
        case inspect.UnionType():
            return _any(rng.choice(kind.types), rng)
        case inspect.EnumType():
            return rng.choice([*kind.cls])
        case inspect.ListType():
            return [_any(kind.item_type, rng) for _ in range(rng.randrange(4))]
        case inspect.BoolType():
            return rng.random() < 0.7
        case inspect.IntType():
            return rng.randrange(1, 4)
        case inspect.StrType():
            return rng.choice(NAMES)
        case inspect.NoneType():
            return None
    raise NotImplementedError(f"Add a value for {kind}")


def _of_the_right_type(kind):
    """Hostile, but able to get past the decoder."""
    match kind:
        case inspect.UnionType():
            return _of_the_right_type(kind.types[0])
        case inspect.ListType():
            return texts | st.lists(texts, max_size=13)
        case inspect.TupleType():
            return st.tuples(numbers, numbers)
        case inspect.IntType():
            return numbers
    return texts


def _spoilt(field):
    fitting = _of_the_right_type(field.type)
    value = st.sampled_from([fitting, fitting, fitting, anything]).flatmap(lambda values: values)
    return st.tuples(st.tuples(st.just(field.name), value))


def at_its_worst(command):
    for field in FIELDS[command.kind]:
        for value in WORST if field.name not in ENVELOPE else ():
            given = ["name", value] if field.name == "categories" else value
            yield replace(command, spoilt=((field.name, given),))


def spoilt(kind, seeds=seeds):
    """With one hostile field. Seldom the turn, since a stale command gets no further."""
    fields = [field for field in FIELDS[kind] for _ in range(1 if field.name in ENVELOPE else 4)]
    return st.builds(Command, st.just(kind), seeds, st.sampled_from(fields).flatmap(_spoilt))


well_formed = st.builds(Command, st.sampled_from([*FIELDS]), seeds)
hostile = st.one_of(spoilt(kind) for kind, fields in FIELDS.items() if len(fields) > len(ENVELOPE))
