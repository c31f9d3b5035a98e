import pytest

from tests.support.alphabets import ENGLISH, KOREAN, RUSSIAN
from wordlists.builder.lexicons.gathering import Gathering
from wordlists.builder.lexicons.pruning import Pruning
from wordlists.builder.lexicons.senses import from_senses, from_spellings, perhaps, plainly
from wordlists.builder.lexicons.written import written_words
from wordlists.builder.written import INPUTS_DIR
from wordlists.categories.kinds import Kind
from wordlists.languages.alphabets import ALPHABETS
from wordlists.languages.lexicon import UNKNOWN, Lexeme, Lexicon, Standing, lexicon, write_lexicon
from wordlists.languages.sounds import sound

ANIMAL = frozenset({Kind.ANIMAL})
AN_ANIMAL = Lexeme(Standing.WORD, ANIMAL, ANIMAL)


@pytest.fixture
def gathering(monkeypatch):
    monkeypatch.setattr("wordlists.builder.lexicons.pruning.main_lists", lambda language: {})
    return Gathering(ENGLISH, lambda word, kind: word == "vermin", Pruning(ENGLISH, []))


def written(gathering, folder, name="en.marisa"):
    gathering.write(folder, "en")
    return Lexicon([folder / name])


@pytest.mark.parametrize("key", ["okapi", "kömüş", "выхухоль", "삵"])
def test_a_lexicon_gives_back_what_was_written(tmp_path, key):
    lexeme = Lexeme(Standing.FAMILIAR, ANIMAL | {Kind.INANIMATE}, ANIMAL, True, key.title())
    write_lexicon(tmp_path / "x.marisa", {key: lexeme}, [])
    read = Lexicon([tmp_path / "x.marisa"])
    assert (read.look_up(key), read.look_up(key[:-1])) == (lexeme, UNKNOWN)


def test_neighbours_are_one_edit_away_and_keep_the_first_letter(tmp_path):
    words = ["horse", "hose", "house", "horses", "hores", "morse", "hearse"]
    write_lexicon(tmp_path / "x.marisa", dict.fromkeys(words, AN_ANIMAL), [])
    neighbours = Lexicon([tmp_path / "x.marisa"]).neighbours("horse")
    assert neighbours == ["hores", "horses", "hose", "house"]


@pytest.mark.parametrize(("frequency", "proven"), [(2.0, ANIMAL), (4.5, frozenset())])
def test_a_familiar_word_is_not_proven_by_a_minor_sense(frequency, proven):
    senses = [("soldier", plainly(Kind.ANIMAL)), ("soldier", perhaps(Kind.PERSON))]
    [(_, lexeme)] = from_senses(senses, lambda word: frequency)
    assert (lexeme.kinds, lexeme.proven) == (ANIMAL | {Kind.PERSON}, proven)


def test_a_blocked_word_is_known_but_not_proven(gathering, tmp_path):
    gathering.add("wordnet", [("vermin", AN_ANIMAL)])
    assert written(gathering, tmp_path).look_up("vermin") == Lexeme(Standing.WORD, ANIMAL)


def test_copyleft_words_are_in_a_file_of_their_own(gathering, tmp_path):
    gathering.add("wordnet", [("okapi", AN_ANIMAL)])
    gathering.add("kenet", [("tapir", AN_ANIMAL)])
    assert written(gathering, tmp_path).look_up("tapir") == UNKNOWN
    assert written(gathering, tmp_path, "en.kenet.marisa").look_up("tapir") == AN_ANIMAL


def test_plurals_and_long_adverbs_are_left_out(gathering, tmp_path):
    words = ["trivet", "trivets", "trivially"]
    gathering.add("spelling", from_spellings(words))
    read = written(gathering, tmp_path)
    assert [word for word in words if read.look_up(word).standing] == ["trivet"]


def test_the_order_of_the_words_does_not_change_the_bytes(tmp_path):
    words = ["okapi", "tapir", "oryx"]
    for name, order in [("a", words), ("b", words[::-1])]:
        write_lexicon(tmp_path / name, dict.fromkeys(order, AN_ANIMAL), ["^ok"])
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_supplements(tmp_path):
    (tmp_path / "kinds.txt").write_text("# A note.\n[region]\nAsia, Bali\n[country?]\nTibet\n")
    (tmp_path / "regional.txt").write_text("[animal]\nmozzie\n")
    words = dict(written_words(tmp_path))
    assert {word: (*x.kinds, bool(x.proven), x.regional) for word, x in words.items()} == {
        "Asia": (Kind.REGION, False, False),
        "Bali": (Kind.REGION, False, False),
        "Tibet": (Kind.COUNTRY, False, False),
        "mozzie": (Kind.ANIMAL, True, True),
    }


@pytest.mark.parametrize("language", ALPHABETS)
def test_the_lexicon_was_rebuilt_after_its_supplements_changed(language):
    key, known = ALPHABETS[language].key, lexicon(language)
    words = [(w, x) for w, x in written_words(INPUTS_DIR / language) if w.count(" ") < 3]
    assert [w for w, x in words if not x.kinds <= known.look_up(key(w)).kinds] == []


def test_a_loan_sounds_the_same_in_every_script():
    assert sound("zumba") == sound(RUSSIAN.key("зумба")) == sound(KOREAN.key("줌바"))
