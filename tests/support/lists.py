"""Small word lists, and what the game makes of an answer."""

from wordlists.exchange import importing
from wordlists.exchange.reading import WordFile
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import lookup
from wordlists.lists.loading import load_shipped_lists
from wordlists.lists.shipped import Entry, write_entries
from wordlists.models import Spelling, Word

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
    return WordFile(data, language, category, **options)


def take_in(data, *its_list, **options):
    """Gives the rows, each with its effect."""
    rows = read(data, *its_list, **options).rows
    importing.apply(rows, "words.csv")
    return rows


def everything():
    spellings = Spelling.objects.order_by("pk").select_related("word")
    entries = {}
    for s in spellings:
        w = s.word
        entry = (w.language, w.category_id, w.text, w.rank, w.status, w.source or "import")
        entries.setdefault(entry, []).append((s.kind, s.text))
    assert len(entries) == Word.objects.count()
    return entries
