import unicodedata
from pathlib import Path

import pytest

from tests.support.alphabets import ENGLISH, KOREAN, RUSSIAN, SPANISH, TURKISH
from wordlists.answers.openers import openers
from wordlists.languages.alphabets import ALPHABETS, is_word_like

# Model-labelled. Cells hold odd spaces and invisible characters on purpose.
LINES = Path(__file__).with_name("letters.tsv").read_text(encoding="utf-8").split("\n")
CASES = [line.split("\t") for line in LINES[1:] if line]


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
    assert (ENGLISH.initial(text) == "M" and is_word_like(ENGLISH.key(text))) is plausible


@pytest.mark.parametrize(
    ("text", "plausible"),
    [("개", True), ("까치", True), ("고ㅇ", True), ("ㄱ", False), ("ㄱㄱ", False), ("코", False)],
)
def test_one_whole_korean_syllable_is_plausible(text, plausible):
    assert (KOREAN.initial(text) == "ㄱ" and is_word_like(KOREAN.key(text))) is plausible


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_every_letter_files_under_itself(alphabet):
    assert [alphabet.initial(letter) for letter in alphabet.letters] == list(alphabet.letters)


@pytest.mark.parametrize(
    ("alphabet", "text", "plain"),
    [
        (TURKISH, "Istanbul", True),
        (TURKISH, "kâse", True),
        (TURKISH, "İzmir", False),
        (TURKISH, "I\u0307zmir", False),
        (TURKISH, "ışık", False),
        (TURKISH, "Çorum", False),
        (SPANISH, "nandú", True),
        (SPANISH, "Ñandu", False),
    ],
)
def test_a_spelling_is_plain_without_the_special_letters(alphabet, text, plain):
    assert alphabet.is_typed_plain(text) is plain


@pytest.mark.parametrize(
    ("text", "key"),
    [("MOCKBА", "москва"), ("молóко", "молоко"), ("cop", "cop"), ("USB-кабель", "usbкабель")],
)
def test_latin_look_alikes_are_folded_only_where_they_disguise_a_russian_word(text, key):
    assert RUSSIAN.key(text) == key


@pytest.mark.parametrize(
    ("alphabet", "own", "foreign"),
    [
        (TURKISH, "Iğdır", "Ёж"),
        (RUSSIAN, "Объём", "cat"),
        (KOREAN, "까치", "ㄱㄱ"),
        (ENGLISH, "MP3", "개"),
    ],
)
def test_an_alphabet_knows_its_script(alphabet, own, foreign):
    assert alphabet.is_in_script(alphabet.key(own))
    assert not alphabet.is_in_script(alphabet.key(foreign))


@pytest.mark.parametrize(
    ("language", "text", "letters"),
    [
        ("tr", "cilek", "CÇ"),
        ("tr", "Çilek", "Ç"),
        ("tr", "Istanbul", "Iİ"),
        ("tr", "irmak", "Iİ"),
        ("tr", "İzmir", "İ"),
        ("tr", "ırmak", "I"),
        ("es", "¡nandu", "NÑ"),
        ("es", "ñu", "Ñ"),
        ("fr", "Œuf", "O"),
        ("ru", "Kот", "К"),
        ("ru", "ёж", "Е"),
        ("ko", "까치", "ㄱ"),
    ],
)
def test_the_page_and_stop_let_the_same_plain_twins_pass(language, text, letters):
    alphabet = ALPHABETS[language]
    assert alphabet.letters_for(text) == set(letters)
    first = unicodedata.normalize("NFD" if language == "ko" else "NFC", text.lstrip("¡"))[0]
    assert {c for c in alphabet.letters if first in openers(language, c)} == set(letters)
