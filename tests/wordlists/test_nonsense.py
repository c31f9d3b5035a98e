"""Telling random letters from words, with no list."""

import pytest

from tests.support.random_strings import random_strings
from wordlists.answers.nonsense import is_nonsense
from wordlists.answers.reading import read
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import main_lists, read_entries

# Model-written: what people answer in typed categories.
ODD_BUT_REAL = {
    "en": """BMW KFC HP LG TV IKEA Xbox Nvidia Zynga Lidl Uniqlo Skoda Shrek Thor Yoda Jaws Up Oz
        ABBA AC/DC U2 R2D2 M&M H&M Lyft Tumblr Xiaomi Huawei Djokovic Mbappé Kyiv Zzyzx Qatar Ypres
        gym myth lynx sphinx crwth psych yolo selfie Fortnite Roblox Hulu Zelda Kahoot Ozzy Gru""",
    "tr": """THY TRT PTT Ülker Arçelik Vestel Beko Eti Koç Togg BİM Migros Şok Mavi Tarkan Ezhel
        Shrek Xbox Nike kütük öküz ıhlamur Iğdır Pepee Niloya çörek üzüm ağ""",
    "es": """Seat Zara Mango Bimbo Renfe BBVA Shakira Maluma Xbox Shrek Goku Mafalda ñandú ñoqui
        Oaxaca Ibiza Xavi Messi yogur chévere güero Axe Coco Up""",
    "fr": """SNCF TGV RATP EDF Fnac Bic Lu Ikea Kiabi Tintin Spirou Zaz Mbappé Ypres Xbox Shrek
        œuf yaourt wagon Titeuf Oggy Gims Evian""",
    "ru": """МТС РЖД ВАЗ КамАЗ Яндекс Озон Лада Шрек Смурфик Цой Кипр ёж йод щи эму Ёлка Икеа Найк
        Фиксики Лунтик Нюша Халк Тор Йода""",
    "ko": """삼성 엘지 쿠팡 뽀로로 펭수 짱구 슈렉 헐크 토르 요다 넷플릭스 유튜브 틱톡 뉴진스
        블랙핑크 닭 삵 떡볶이 뻥튀기 롯데 농심 샤넬 구찌 룰루 쯔양""",
    "de": """BMW VW ZDF ARD Aldi Lidl Rewe Haribo Ikea Xbox Shrek Pumuckl Nena Cro Sido Tchibo Obi
        Öl Ei Axt Ski Yak Sylt Strumpf Knirps Herbst Zwetschge Quark Schnaps Fjord""",
    "pt": """Itaú Vivo Tim Oi Gol Fiat SBT Xuxa Anitta Pelé Xbox Shrek Chaves Havaianas Guaraná
        pé pá nhoque xícara açaí tuiuiú Piauí Itu ipê pão""",
}


@pytest.mark.parametrize("language", ALPHABETS)
@pytest.mark.parametrize("slug", ["", "name"])
def test_nine_random_strings_in_ten_are_nonsense(language, slug):
    strings = random_strings(language, 2000, seed=2)
    share = sum(is_nonsense(read(language, string, slug)) for string in strings) / len(strings)
    assert share >= (0.88 if slug else 0.9)


@pytest.mark.parametrize("language", ALPHABETS)
def test_real_words_of_odd_shapes_nearly_all_pass(language):
    words = ODD_BUT_REAL[language].split()
    refused = [word for word in words if is_nonsense(read(language, word))]
    assert len(refused) <= len(words) / 10, refused


@pytest.mark.parametrize("language", ALPHABETS)
@pytest.mark.long
def test_no_shipped_word_keeps_stop_shut(language):
    readings = (
        read(language, entry.word, slug)
        for slug, path in main_lists(language).items()
        for n, entry in enumerate(read_entries(path))
        if entry.rank or n % 10 == 0 or len(entry.word) < 5
    )
    assert [r.text for r in readings if is_nonsense(r) and not r.text.isupper()] == []


@pytest.mark.parametrize("text", ["B", "Bb", "Bx bx", "the Bx", "Bx (bat)", "Bx1", "Bbbbbb", "B."])
def test_no_decoration_makes_a_word_of_it(text):
    assert is_nonsense(read("en", text, "animal"))


@pytest.mark.parametrize("slug", ["", "name", "animal"])
@pytest.mark.parametrize("text", ["Qzx is", "Zq it", "Bzzq 2", "Bж", "Qzx Wvq"])
def test_nor_does_a_small_word_a_digit_or_a_foreign_letter(text, slug):
    assert is_nonsense(read("en", text, slug))


@pytest.mark.parametrize(
    "text", ["JK Rowling", "Dr Who", "X Men", "PS5", "300", "LL Cool J", "DHL"]
)
def test_names_that_begin_with_initials(text):
    assert not is_nonsense(read("en", text))


@pytest.mark.parametrize("text", ["ㅎㅎ", "ㅋㅋㅋ", "ㄱ"])
def test_bare_korean_consonants_are_nonsense_though_they_are_in_use(text):
    assert is_nonsense(read("ko", text))
