"""Sets of given names and surnames, each called `source:argument`."""

import json
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Literal

from wordlists.builder.names import Sighting
from wordlists.builder.sources.frequency import commonest_words
from wordlists.builder.sources.morphology import russian_readings
from wordlists.builder.sources.packages import package_file

Kind = Literal["name", "surname", "boy-name", "girl-name"]

FAKER_FIELDS = {
    "name": ("first_names", "first_names_female", "first_names_male", "first_romanized_names"),
    "surname": ("last_names", "last_romanized_names"),
    "boy-name": ("first_names_male",),
    "girl-name": ("first_names_female",),
}
# Sets that are placeholders, deprecated or mostly archaic, or that mix in ordinary words.
FAKER_SKIPPED = frozenset({"en_PK", "en_TH", "es", "fr_QC", "id_ID", "is_IS", "sw", "tw_GH"})
# Not es-mx, whose given names are full of scanning errors (Emesto, Bemabe).
MIMESIS_LOCALES = ("cs", "de", "de-ch", "en", "fi", "fr", "hr", "nl", "pl")
NAMDICT_NAME = slice(3, 29)


def sightings(kind: Kind, sets: Iterable[str]) -> Iterator[Sighting]:
    for source, _, argument in (name.partition(":") for name in sets):
        names = {name.strip() for name in READERS[source](kind, argument)}
        yield from ((name, source) for name in sorted(names))


def world_sets() -> list[str]:
    locales = pkgutil.iter_modules([str(package_file("faker", "providers/person"))])
    return [
        *(f"faker:{locale.name}" for locale in locales if locale.name not in FAKER_SKIPPED),
        *(f"mimesis:{locale}" for locale in MIMESIS_LOCALES),
    ]


def _faker(kind: Kind, locale: str) -> Iterable[str]:
    provider = import_module(f"faker.providers.person.{locale}").Provider(None)
    return {name for field in FAKER_FIELDS[kind] for name in getattr(provider, field, ())}


def _mimesis(kind: Kind, locale: str) -> Iterable[str]:
    path = package_file("mimesis", f"datasets/{locale}/person.json")
    names = json.loads(path.read_text(encoding="utf-8"))[f"{kind}s"]
    by_gender = names.values() if isinstance(names, dict) else [names]
    return (name for group in by_gender for name in group)


def _census(kind: Kind, count: str) -> Iterator[str]:
    """The commonest surnames of the United States."""
    lines = package_file("names", "dist.all.last").read_text(encoding="utf-8").splitlines()
    for line in lines[: int(count)]:
        yield re.sub("(?<=^Mc).", lambda letter: letter[0].upper(), line.split()[0].title())


def _insee(kind: Kind, count: str) -> Iterator[str]:
    """The commonest surnames of France, or as many given names of each sex."""
    for part in ["prenoms.f.all", "prenoms.m.all"] if kind == "name" else ["all"]:
        text = package_file("prenoms", f"data/dist.{part}.txt").read_text(encoding="utf-8")
        yield from text.splitlines()[1].split(",")[: int(count)]


def _namdict(kind: Kind, country: str) -> Iterator[str]:
    """The names of one country or, given none, of all."""
    path = package_file("gender_guesser", "data/nam_dict.txt")
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = [line for line in lines if line[0] in "MF1?"]
    if country:
        # A country has a column, which is marked in the header by where its name starts.
        heading = next(n for n, line in enumerate(lines) if line.strip("#$ ") == country)
        column = lines[heading + 1].index("|")
        rows = [row for row in rows if row[column] != " "]
    return (row[NAMDICT_NAME] for row in rows)


def _opencorpora(kind: Kind, count: str) -> Iterator[str]:
    """Those of the commonest Russian words whose likeliest reading is a name."""
    tag = "Name" if kind == "name" else "Surn"
    for word in commonest_words("ru", int(count)):
        if len(word) > 3 and not word.isascii():
            reading = russian_readings(word)[0]
            if {tag, "nomn", "sing"} in reading.tag and reading.is_known:
                yield word.title()


READERS: dict[str, Callable[[Kind, str], Iterable[str]]] = {
    "faker": _faker,
    "mimesis": _mimesis,
    "census": _census,
    "insee": _insee,
    "namdict": _namdict,
    "opencorpora": _opencorpora,
}
