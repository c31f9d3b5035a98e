from pathlib import Path

import pytest

from wordlists.alphabets import ALPHABETS, ENGLISH

# Model-labelled. Cells hold odd spaces and invisible characters on purpose.
LINES = Path(__file__).with_name("letters.tsv").read_text(encoding="utf-8").split("\n")
CASES = [cells for line in LINES if (cells := line.split("\t"))[0] in ALPHABETS]


@pytest.mark.parametrize(("language", "check", "a", "b", "expected", "why"), CASES)
def test_letters(language, check, a, b, expected, why):
    alphabet = ALPHABETS[language]
    holds = alphabet.initial(b) == a if check == "starts" else alphabet.key(a) == alphabet.key(b)
    assert holds == (expected == "yes"), why


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Œuf", "oeuf"),
        ("Straße", "strasse"),
        ("Tromsø", "tromso"),
        ("İzmir", "izmir"),
        ("Hawaiʻi", "hawaii"),
        ("St. John's", "stjohns"),
        ("Ｍoose\u3164", "moose"),
    ],
)
def test_english_keys(text, key):
    assert ENGLISH.key(text) == key


@pytest.mark.parametrize(
    ("text", "plausible"),
    [("Mo", True), ('"moose"', True), ("M", False), ("M.", False), ("M1", False), ("Ox", False)],
)
def test_plausible_takes_the_letter_and_one_more(text, plausible):
    assert ENGLISH.is_plausible(text, "M") is plausible
