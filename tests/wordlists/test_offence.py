import csv
import re
import subprocess
import sys
import time
from pathlib import Path
from string import ascii_uppercase

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from accounts import names
from wordlists.answers.offence import is_offensive, read_list
from wordlists.languages.alphabets import ALPHABETS, Alphabet
from wordlists.lists.shipped import lists_in, read_entries

OFFENSIVE = {
    "en": "fuck, Motherfucker, you cunt, shithead, big dick, Sieg Heil, kill all jews, 1488, fag",
    "tr": "orospu çocuğu, siktir git, SİKTİR, SIKERIM, amcık, amcik, göt, piç, amına koyayım, sik",
    "es": "hijo de puta, gilipollas, coño, maricón, MARICONES, pendeja, chinga tu madre, culo",
    "fr": "connard, enculé, fils de pute, nique ta mère, sale arabe, pédé, ta gueule, bite",
    "ru": "хуй, нахуя, распиздяй, заебал, долбоёб, блядь, сука, пидорас, зиг хайль, cyka blyat",
    "ko": "씨발, 시발놈아, 개새끼, 개 새끼, 병신같은, 좆까, 미친년, 짱깨, 니애미, 지랄하네",
}
DISGUISED = {
    "en": "FuCk, sh1t, $hit, n1gg3r, f u c k, c.u.n.t, s-l-u-t, fuuuck, shiiit, biitchh, f*ck, "
    "tw.at, tw4t99, twat69, you_twat, MrTwat, BIGTwat, xXslutXx, сunt, ｆｕｃｋ, 𝐬𝐥𝐮𝐭, ꜱʟᴜᴛ, fück, "
    "sl\u200but, s\u0336l\u0336u\u0336t\u0336, ScunthorpeCunt, sniggernigger",
    "tr": "0r0spu, s i k t i r, g ö t, AliPiç, yarrrak, BITCH, NIGGER",
    "es": "put4, p u t a, ElPuto, mieeerda, c0ño",
    "fr": "c0nnard, s.a.l.o.p.e, GrossePute, encuuulé",
    "ru": "xуй, пи3да, 6лядь, е6ать, cукa, х у й, сууука, ВасяСука, пид0р, с*ка",
    "ko": "ㅅㅂ, ㅄ, ㅆㅣㅂㅏㄹ, ㅂㅕㅇㅅㅣㄴ, 시1발, 씨 발, 병.신, 씨발ㅋㅋ, 시이발, "
    "tlqkf, 시발점시발",
}
HARMLESS = {
    "en": "Scunthorpe, cocktail, assassin, Dickens, Moby Dick, Penistone, Niger, Nigeria, snigger, "
    "shiitake, Shiite, Yamashita, therapist, grape, oilseed rape, pussy willow, blue tit, cock, "
    "Maine Coon, Van Dyke, who're, put a hat on, pen is, rapping, bite, cono, pic, McDonald, A55",
    "tr": "sıkıcı, SIKICI, sikici, sık, SIK, şık, sıkışık, eksik, klasik, sikke, götürmek, amca, "
    "şehitler, aşıktır, Nazım, Amina Koyuncu, ebat, HDP, bok böceği",
    "es": "computadora, disputa, cono, diputado, huesos, cálculo, Vergara, Concha, Kike, negro, "
    "niquelado, Cullera, año",
    "fr": "député, dispute, concombre, pique-nique, cul-de-sac, salopette, habite, retard, phoque, "
    "Bitche, chatte, pédestre, Rio Negro, palmier-dattier",
    "ru": "страхуй, психуешь, оскорблять, рубля, колебать, хлеба, барсука, педикюр, мандарин, "
    "Херсон, жидкость, команда, соска, скипидар, Ебург",
    "ko": "시발점, 도시발전, 날씨 발표, 병신년, 새끼 고양이, 시바견, 보지 못하다, 에섹스, "
    "무지개색, 가시발새우, 로바니에미, ㅋㅋㅋ",
}
# Shipped as a Turkish given name, but a stranger would not read it so.
REFUSED_THOUGH_LISTED = {"tr": {"Nazi"}}


def cases(*tables):
    return [
        (language, text)
        for table in tables
        for language, texts in table.items()
        for text in texts.split(", ")
    ]


@pytest.mark.parametrize(("language", "text"), cases(OFFENSIVE, DISGUISED))
def test_offensive_text_is_caught(language, text):
    assert is_offensive(text, language)


@pytest.mark.parametrize(("language", "text"), cases(HARMLESS))
def test_harmless_text_passes(language, text):
    assert not is_offensive(text, language)


@pytest.mark.parametrize("language", [*ALPHABETS, "und"])
def test_unmistakable_words_count_in_every_language(language):
    texts = ["fuck", "orospu", "coño", "connard", "пизда", "씨발"]
    assert [text for text in texts if not is_offensive(text, language)] == []


def test_a_new_word_language_needs_no_list_of_its_own(monkeypatch):
    monkeypatch.setitem(ALPHABETS, "nl", Alphabet("nl", "Nederlands", ascii_uppercase))
    assert (is_offensive("fuck", "nl"), is_offensive("fiets", "nl")) == (True, False)


@pytest.mark.parametrize(("text", "language"), [("bite", "fr"), ("sik", "tr"), ("retard", "en")])
def test_other_words_count_only_in_their_own(text, language):
    assert [other for other in ALPHABETS if is_offensive(text, other)] == [language]


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_entry_can_match(language):
    sections = read_list(language)
    entries = sections["offensive everywhere"] + sections["offensive here"]
    assert [entry for entry in entries if not is_offensive(entry.strip("*"), language)] == []
    assert all(re.fullmatch(r"\*?\w[\w ]*\*?", e) for es in sections.values() for e in es)


@pytest.mark.parametrize("language", ALPHABETS)
@pytest.mark.long
def test_shipped_words_pass(language):
    paths = [path for (of, _), paths in lists_in().items() if of == language for path in paths]
    entries = [entry for path in paths for entry in read_entries(path)]
    words = {word for entry in entries for word in (entry.word, *entry.aliases, *entry.plurals)}
    assert len(words) > 10_000
    refused = {word for word in words if is_offensive(word, language)}
    assert refused == REFUSED_THOUGH_LISTED.get(language, set())


@pytest.mark.parametrize("language", ALPHABETS)
def test_guest_names_pass(language, monkeypatch):
    offered = []
    monkeypatch.setattr(names.random, "choice", lambda choices: offered.extend(choices) or "")
    with translation.override(language):
        names.offer_name()
    assert offered
    assert [name for name in offered for room in ALPHABETS if is_offensive(name, room)] == []


@given(st.text(max_size=40), st.sampled_from(list(ALPHABETS)))
def test_nothing_typed_after_a_word_hides_it(text, language):
    assert is_offensive(f"fuck off {text}", language)


@pytest.mark.parametrize("unit", ["f", "a ", "f*", "1!", "aA", "ㅅㅣ", "xу1ç.", "s h i "])
def test_repetitive_text_is_not_slow(unit):
    is_offensive("", "en")
    start = time.process_time()
    is_offensive(unit * 300, "en")
    assert time.process_time() - start < 0.2


def test_it_needs_no_django():
    code = "import sys, wordlists.answers.offence; sys.exit('django' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize(("label", "least_right"), [("offensive", 202), ("harmless", 238)])
def test_the_sample_scores_no_worse_than_when_it_was_written(label, least_right):
    """Model-labelled, 240 rows of each. Adding its misses to the lists would spoil the measure."""
    with (Path(__file__).parent / "samples" / "offence.tsv").open(encoding="utf-8") as lines:
        rows = [row for row in csv.DictReader(lines, delimiter="\t") if row["model_label"] == label]
    verdicts = [is_offensive(row["text"], row["language"]) for row in rows]
    assert verdicts.count(label == "offensive") >= least_right
