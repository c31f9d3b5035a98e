"""What an answer is, with no list."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlists.answers.nonsense import is_nonsense
from wordlists.answers.openers import openers
from wordlists.answers.reading import read
from wordlists.languages.alphabets import ALPHABETS
from wordlists.languages.grammar import GRAMMARS
from wordlists.languages.lexicon import letters
from wordlists.languages.numbers import NUMBERS

SAME = {
    "en": """the dog|dog|A dog|dogs|Dogs (big)|dog, small|dog [pet;
        Tom & Jerry|tom and jerry|Tom n Jerry;
        Rocky 2|Rocky two|Rocky II; 101 Dalmatians|One Hundred and One Dalmatians;
        1984|nineteen eighty-four; 10,000 BC|ten thousand BC;
        leaves|leaf; wine glasses|wine glass; cookies|cookie;
        boxes|box; bosses|boss; tomatoes|tomato; knives|knife; cares|care;
        TVs|TV; Pokémons|Pokemon;
        bottles of water|bottle of water; colours|color; grey|gray; theatre|theaters;
        6th Sense|The Sixth Sense; Rock'n'roll|Rock & Roll;
        travelling|traveling; paediatrician|pediatrician; The Beatles|Beatles, The""",
    "tr": """bir kedi|kedi|kediler; Tom ve Jerry|Tom & Jerry|Tom ile Jerry; on bir|onbir|11;
        kırk haramiler|40 Haramiler; kitaplar|kitap; gozluk|gözlükler|GOZLUK;
        çay bardakları|çay bardağı; Paris (Fransa)|Paris""",
    "es": """el perro|los perros|un perro|perro; lápices|lápiz; flores|flor; calles|calle;
        leones|león; Espana|España; Tom y Jerry|Tom & Jerry;
        padre e hijo|padres & hijos; treinta y uno|31;
        los tres cerditos|3 cerditos; The Beatles|Los Beatles; ojos azules|ojo azul""",
    "fr": """l'armoire|L’armoire|l armoire|les armoires; de l'eau|eau; du pain|pain;
        chevaux|cheval; bateaux|bateau; bijoux|bijou; pommes de terre|pomme de terre;
        Tom et Jerry|Tom & Jerry; quatre-vingt-dix-neuf|99; vingt et un|21; Taxi trois|Taxi 3""",
    "ru": """книги|книга; столы|стол; розы|роза; окна|окно; яблоки|яблоко; сёдла|седло;
        огурцы|огурец; щенки|щенок;
        белые медведи|белый медведь; красные яблоки|красное яблоко; Том и Джерри|Том & Джерри;
        три мушкетёра|3 мушкетера; сто один|101; Москва, Россия|Москва""",
    "ko": """사람들|사람; 책들|책; 톰과 제리|톰 & 제리|톰 앤 제리; 토이 스토리 투|토이 스토리 2;
        이십일|21; 배（과일）|배; 더 글로리|글로리""",
    "de": """Löwe|Loewe|Lowe|LÖWE|der Löwe|die Löwen; Straße|Strasse|STRAẞE; Trophäe|Trophaee;
        Maus|Mäuse|Maeuse; Katze|Katzen; Huhn|Hühner; Auto|Autos; Lehrerin|Lehrerinnen;
        Tom und Jerry|Tom & Jerry; einundzwanzig|21; Die drei Musketiere|3 Musketiere""",
    "pt": """beija-flor|beija flor|beijaflor|o beija-flor; maçã|maca|as maçãs; leão|leões|leao;
        pão|pães; homem|homens; animal|animais; papel|papéis; flor|flores; luz|luzes;
        Tom e Jerry|Tom & Jerry; vinte e um|21; Os Três Porquinhos|3 porquinhos""",
}
DIFFERENT = {
    "en": """glass|glasses; new|news; short|shorts; Luca|Lucas; William|Williams; prince|princess;
        four|for; hour|hor; filling|filing; Rocky 2|Rocky 3; I, Robot|I, Tonya; Vitamin A|Vitamin;
        A-frame|frame; theater|ater""",
    "tr": "cam|çam; dolar|do; kiler|ki",
    "es": "esposa|esposas; Marco|Marcos; vitamina E|vitamina; ingle|inglés",
    "de": "Fisch|Fischer; Reis|Reise; Kat|Kater; Tor|Tür",
    "pt": "féria|férias; Marco|Marcos; pai|país",
    "fr": "lunette|lunettes; cour|cours; lapin|pin",
    "ru": "цвет|цветы; час|часы; такса|такси; роза|роз; кит|кот",
    "ko": "아들|아; 사과 주스|사 주스",
}


def groups(table):
    return [
        pytest.param(language, group.strip().split("|"), id=group.strip())
        for language, text in table.items()
        for group in text.split(";")
    ]


@pytest.mark.parametrize(("language", "texts"), groups(SAME))
def test_the_same_answer(language, texts):
    assert len({read(language, text).key for text in texts}) == 1


@pytest.mark.parametrize(("language", "texts"), groups(DIFFERENT))
def test_different_answers(language, texts):
    assert len({read(language, text).key for text in texts}) == len(texts)


def test_people_and_places_have_no_plurals():
    assert read("en", "Rivers", "surname").key != read("en", "River", "surname").key


@pytest.mark.parametrize(
    ("language", "text", "slug", "letters"),
    [
        ("en", "the dog", "animal", "D"),
        ("en", "the dogs", "animal", "D"),
        ("en", "the dog", "", "DT"),
        ("en", "The Hague", "city", "HT"),
        ("en", "El Camino", "vehicle", "CE"),
        ("en", "A.I.", "", "A"),
        ("en", "The", "", "T"),
        ("en", "7 Up", "", "S"),
        ("en", "7up", "", "S"),
        ("en", "1st aid kit", "", "F"),
        ("en", "101 Dalmatians", "", "O"),
        ("fr", "de l'eau", "food", "E"),
        ("tr", "bir cilek", "", "BCÇ"),
        ("ru", "12 стульев", "", "Д"),
    ],
)
def test_the_letters_that_it_may_count_under(language, text, slug, letters):
    assert read(language, text, slug).letters == set(letters)


languages = st.sampled_from(list(ALPHABETS))


@given(languages, st.integers(0, 999_999))
def test_a_number_in_words_reads_back(language, number):
    words = NUMBERS[language].in_words(str(number))
    assert words.isalpha()
    assert NUMBERS[language].in_digits([words]) == [str(number)]


@st.composite
def answers(draw):
    """Of a language's own words and signs, and anything else."""
    language = draw(languages)
    grammar = GRAMMARS[language]
    own = [*grammar.articles, *grammar.and_words, *SAME[language].replace("|", " ").split()]
    words = st.sampled_from([*own, *"&,()[]-'7"]) | st.text(max_size=5)
    return language, " ".join(draw(st.lists(words, max_size=5)))


@given(answers(), st.sampled_from(["", "animal", "city"]))
def test_reading_is_idempotent(answer, slug):
    language, text = answer
    reading = read(language, text, slug)
    assert read(language, reading.bare, slug).key == reading.key
    assert read(language, " ".join(reading.standard_words), slug).key == reading.key


@given(answers(), st.sampled_from(["", "animal", "city", "object"]))
def test_a_note_neither_makes_nor_unmakes_nonsense(answer, slug):
    language, text = answer
    reading = read(language, text, slug)
    verdict = is_nonsense(reading)
    if reading.is_word_like and not reading.note:
        assert is_nonsense(read(language, f"{text} (zq)", slug)) == verdict


@given(answers())
def test_the_page_flags_nothing_that_the_reading_lets_pass(answer):
    language, text = answer
    reading, alphabet = read(language, text), ALPHABETS[language]
    first = letters(next((c for c in reading.text if alphabet.key(c)), ""))[:1]
    for letter in reading.letters & set(alphabet.letters):
        assert first in openers(language, letter)
