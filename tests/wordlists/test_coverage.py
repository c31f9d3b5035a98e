from collections import Counter
from pathlib import Path

import pytest

from tests.support.server import run_pensdown
from wordlists.categories.catalogue import CATEGORIES, Nature

pytestmark = pytest.mark.long

# Model-written without sight of the lists. Never add a word because it is here.
ANSWERS = Path(__file__).parent / "samples/answers.tsv"
LIBRARY_ANSWERS = ANSWERS.with_name("library-answers.tsv")


def test_most_answers_are_listed_in_every_classic_list(data_folder):
    done = run_pensdown("checkwords", ANSWERS, "--data-dir", data_folder)
    rows = [line.split("\t") for line in done.stdout.splitlines()[1:]]
    asked = Counter((language, category) for language, category, *_ in rows)
    listed = Counter((row[0], row[1]) for row in rows if row[3] == "listed")
    assert list(asked.values()) == [200] * 40
    assert [its_list for its_list in asked if listed[its_list] < 0.92 * 200] == []


def test_most_answers_are_listed_in_the_librarys_kinds(data_folder):
    done = run_pensdown("checkwords", LIBRARY_ANSWERS, "--data-dir", data_folder)
    rows = [line.split("\t") for line in done.stdout.splitlines()[1:]]
    kinds = [row for row in rows if CATEGORIES[row[1]].nature is Nature.KIND]
    asked = Counter(row[0] for row in kinds)
    listed = Counter(row[0] for row in kinds if row[3] == "listed")
    assert list(asked.values()) == [540] * 8
    assert [language for language in asked if listed[language] < 0.92 * 540] == []
