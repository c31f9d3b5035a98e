"""The referee with the shipped lists, on the kinds of answer that people really type.

Each row of `unfair.tsv` is model-labelled, and stands for a kind.
"""

import csv
import shutil
from pathlib import Path
from random import Random

import pytest

from game.live import categories
from game.live.refereeing.referee import ListReferee
from game.rules.options import Options
from tests.support.server import run_pensdown
from wordlists.answers.reading import read
from wordlists.languages import inflection
from wordlists.languages.alphabets import ALPHABETS
from wordlists.languages.grammar import GRAMMARS
from wordlists.languages.numbers import NUMBERS
from wordlists.lists import lookup
from wordlists.lists.loading import load_shipped_lists
from wordlists.lists.shipped import main_lists, read_entries

pytestmark = pytest.mark.long

UNFAIR = Path(__file__).with_name("samples") / "unfair.tsv"
WORDS_A_LIST = 150


def table(text):
    return list(csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


ROWS = table(UNFAIR.read_text(encoding="utf-8"))


def each_row(condition=lambda row: True):
    rows = [pytest.param(n, row, id=row["answer"]) for n, row in enumerate(ROWS) if condition(row)]
    return pytest.mark.parametrize(("number", "row"), rows)


def load(folder, language, slugs):
    (folder / language).mkdir()
    for slug in slugs:
        shutil.copy(main_lists(language)[slug], folder / language)
    load_shipped_lists(folder)


def one_box(row):
    language = row["language"]
    return Options(language, categories.called([row["category"]], language))


@pytest.fixture(scope="module")
def checked(data_folder):
    return table(run_pensdown("checkwords", UNFAIR, "--judge", "--data-dir", data_folder).stdout)


@each_row()
def test_its_status_and_verdict(checked, number, row):
    assert checked[number]["status"] == row["right_status"]
    assert checked[number]["verdict"] in (row["right_verdicts"] or "valid unsure invalid").split()


@each_row(lambda row: row["same_as"] or row["other_than"])
def test_beside_a_rivals_answer(db, tmp_path, number, row):
    options = one_box(row)
    load(tmp_path, options.language, filter(None, options.lists))
    sheets = [[row["answer"]], [row["same_as"] or row["other_than"]]]
    [own], [rivals] = ListReferee().check(options, row["letter"], sheets)
    assert (own.starts, own.counts_as == rivals.counts_as) == (True, bool(row["same_as"]))


@each_row()
def test_whether_it_opens_an_instant_stop(db, number, row):
    [fault] = ListReferee().faults(one_box(row), row["letter"], [row["answer"]])
    is_wrong = row["right_status"] == "wrong-letter"
    assert fault == ("wrong_letter" if is_wrong else "no_word" if row["kind"] == "nonsense" else "")


def decorations(language, text):
    grammar, words = GRAMMARS[language], text.split()
    yield from (f"{text} (really)", f"{text}, I think", f" {text.upper()}! "[: 40 * text.isascii()])
    yield from (f"{article} {text}".replace("' ", "’") for article in grammar.articles)
    for at, word in enumerate(map(ALPHABETS[language].key, words)):
        ways = inflection.other_spellings(language, word)
        ways = [*ways, inflection.standard_spelling(language, word)]
        if 0 < at < len(words) - 1 and word in grammar.and_words:
            ways.append("&")
        if len(words) > 1:
            ways += NUMBERS[language].in_digits([word])
        yield from (" ".join([*words[:at], way, *words[at + 1 :]]) for way in ways)


@pytest.mark.parametrize("language", ALPHABETS)
def test_no_decoration_changes_the_key_of_a_listed_word(db, tmp_path, language):
    slugs, rng = ["animal", "food", "country"], Random(1)
    load(tmp_path, language, slugs)
    for slug in slugs:
        entries = list(read_entries(main_lists(language)[slug]))
        joined = [e for e in entries if set(e.word.split()) & set(GRAMMARS[language].and_words)]
        for entry in [*rng.sample(entries, WORDS_A_LIST), *joined[:20]]:
            texts = [entry.word, *entry.plurals, *filter(None, decorations(language, entry.word))]
            texts = [text for text in texts if language != "tr" or not text.isupper()]
            letter = read(language, entry.word).initial
            plain, *others = lookup.check_answers(language, letter, [(slug, t) for t in texts])
            for text, facts in zip(texts[1:], others, strict=True):
                assert (facts.key, facts.listed) == (plain.key, True), text


@pytest.mark.parametrize("language", ALPHABETS)
def test_in_a_typed_category_nearly_every_plural_is_its_singular(language):
    entries = (e for s in ("animal", "object") for e in read_entries(main_lists(language)[s]))
    pairs = [(e.word, e.plurals[0]) for e in entries if e.rank and e.plurals]
    apart = [pair for pair in pairs if len({read(language, text).key for text in pair}) > 1]
    print(f"{len(apart)} of {len(pairs)}: {apart}")
    assert len(apart) <= 0.08 * len(pairs)
