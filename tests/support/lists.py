"""Small word lists, and what the game makes of an answer."""

import io

from wordlists import lookup
from wordlists.alphabets import ALPHABETS
from wordlists.exchange.importing import Plan
from wordlists.exchange.reading import read_file
from wordlists.loading import load_shipped_lists
from wordlists.models import Word
from wordlists.shipped import Entry, write_entries

SMALL_LISTS = {
    "en/animal": [
        Entry("mole", rank=2, source="wordnet"),
        Entry("mouse", plurals=("mice",), rank=1, source="wordnet"),
        Entry("margay", source="wordnet"),
    ],
    "en/city": [Entry("Mumbai", aliases=("Bombay",), rank=1, source="geonames")],
    "es/animal": [Entry("ñandú", plurals=("ñandúes",)), Entry("león", rank=1)],
    "fr/city": [Entry("Le Havre", aliases=("Havre",)), Entry("Orléans")],
    "tr/city": [Entry("İstanbul", rank=1), Entry("Iğdır")],
    "tr/plant": [Entry("çilek", rank=1), Entry("çam"), Entry("söğüt"), Entry("soğüt")],
    "tr/animal": [Entry("ıstakoz", aliases=("istakoz",))],
    "tr/object": [Entry("cam"), Entry("çam")],
    "ru/animal": [Entry("ёж", aliases=("ёжик",), rank=1)],
    "ko/animal": [Entry("까치", rank=1)],
}


def ship(folder, lists):
    for name, entries in lists.items():
        write_entries(folder / f"{name}.tsv", entries)
    load_shipped_lists(folder)


def word(text, **its_list):
    return Word.objects.get(text=text, **its_list)


def entry_for(text, category="animal", language="en"):
    """The key of the entry that an answer leads to, or None if it is not listed."""
    letter = ALPHABETS[language].initial(text)
    [facts] = lookup.check_answers(language, letter, [(category, text)])
    return facts.key if facts.listed else None


def read(data, language="en", category="animal", **options):
    data = data.encode() if isinstance(data, str) else data
    return read_file(io.BytesIO(data), language, category, **options)


def take_in(data, *its_list):
    plan = Plan(read(data, *its_list).rows)
    plan.apply()
    return plan
