import re
from collections import Counter

import pytest
from django.conf import settings
from django.utils import translation

from accounts.models import NAME_LENGTH
from tests.translations import catalogues
from tests.translations.catalogues import LANGUAGES, forms
from wordlists.answers.offence import is_offensive

CODE = re.compile(r"%\(\w+\)[sd]|%%|%[sd]|<[^>]*>")

each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(scope="module")
def source():
    return catalogues.in_the_source()


def ids(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def test_the_site_speaks_english_and_these():
    assert list(dict(settings.LANGUAGES)) == ["en", "tr", "es", "fr", "ru", "ko", "de", "pt"]


def test_strings_are_found_in_code_pages_mails_and_credits(source):
    places = {place for message in source for place, _ in message.locations}
    assert {
        "game/screens/wording.py",
        "templates/room/banner.html",
        "templates/account/email/password_reset_key_message.txt",
        "wordlists/data/sources.toml",
    } <= places


@each_language
def test_no_translation_is_missing_or_stale(source, language):
    catalogue = catalogues.read(language)
    assert ids(catalogue) == ids(source), "Run: make translations"
    assert [message.id for message in catalogue if catalogues.is_missing(message)] == []


@each_language
def test_the_compiled_file_is_of_the_po_file(language):
    stored = catalogues.po_file(language).with_suffix(".mo").read_bytes()
    assert stored == catalogues.compiled(catalogues.read(language)), "Run: make translations"


@each_language
def test_a_translation_keeps_its_placeholders_and_markup(language):
    for message in filter(lambda message: message.id, catalogues.read(language)):
        wanted = Counter(CODE.findall(forms(message.id)[-1]))
        for form in forms(message.string):
            assert Counter(CODE.findall(form)) == wanted, form
            # A page takes a translation as it is, in an attribute too.
            assert not re.search(r'["<>%]', CODE.sub("", form)), form


@each_language
def test_guest_names_fit_and_offend_nobody(language):
    [message] = [each for each in catalogues.read(language) if each.context == "guest names"]
    names = [name.strip() for name in message.string.split(",")]
    assert len(set(names)) >= 30
    assert all(0 < len(name) <= NAME_LENGTH for name in names)
    assert not [name for name in names for any in ("en", *LANGUAGES) if is_offensive(name, any)]


@pytest.mark.parametrize(
    ("count", "text"), [(1, "1 раунд"), (3, "3 раунда"), (5, "5 раундов"), (21, "21 раунд")]
)
def test_russian_has_its_three_plurals(count, text):
    with translation.override("ru"):
        form = translation.ngettext("%(rounds)s round", "%(rounds)s rounds", count)
    assert form % {"rounds": count} == text
