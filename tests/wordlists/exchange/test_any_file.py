"""Any file is refused with a clear cause and changes nothing, or is imported and exports again."""

import io
from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from config import startup
from tests.support.fuzzing import examples, undone
from tests.support.lists import everything, read, take_in
from tests.wordlists.admin.pages import WORDS
from tests.wordlists.admin.test_files import confirm
from tests.wordlists.exchange.any_file import FILES, NAMED, encodings, files, languages, words
from wordlists.curating import bulk, curation
from wordlists.exchange import importing
from wordlists.exchange.exporting import export
from wordlists.exchange.files import UnclearFile
from wordlists.languages.alphabets import ALPHABETS, ENGLISH
from wordlists.models import Spelling, Word
from wordlists.text import clean_spelling

pytestmark = pytest.mark.usefixtures("lists")

kinds = st.sampled_from(["csv", "tsv", "xlsx"])


def assert_clear(message):
    assert message.replace("\xa0", " ").isprintable(), ascii(message)
    assert 10 < len(message) < 400


def assert_round_trip(kind):
    before, data = everything(), export(Word.objects.filter(language="en"), kind)
    Word.objects.filter(language="en").delete()
    take_in(data, "en", "")
    assert spelt(everything()) == spelt(before)


def spelt(entries):
    return {entry: sorted(spellings) for entry, spellings in entries.items()}


@pytest.mark.parametrize("source", FILES)
@examples(40)
@given(data=st.data(), language=languages, encoding=encodings, kind=kinds)
def test_a_file_is_refused_or_imported_whole(source, data, language, encoding, kind):
    try:
        file = read(data.draw(FILES[source]), language, encoding=encoding)
    except UnclearFile as refusal:
        assert_clear(str(refusal))
        return
    with undone():
        before = everything()
        importing.apply(file.rows, "words")
        for note in [*file.notes, *importing.notes(file.rows)]:
            assert_clear(note)
        for row in (row for row in file.rows if row.effect != "left_out"):
            key = ALPHABETS[row.language].key(row.word)
            assert Spelling.objects.filter(language=row.language, key=key).exists()
        with undone():
            if last := bulk.last_import():
                bulk.undo(last.digest)
            assert everything() == before
        assert_round_trip(kind)


@examples(40)
@given(st.lists(st.tuples(words, words, st.none() | st.just(5)), min_size=1, max_size=3), kinds)
def test_whatever_a_curator_can_type_survives_an_export(entries, kind):
    with undone():
        for text, alias, rank in entries:
            with suppress(ValidationError):
                word = Word(language="en", category_id="plant", rank=rank)
                word.text = clean_spelling(ENGLISH, text)
                curation.save(word, [clean_spelling(ENGLISH, alias.replace("|", ""))])
        assert_round_trip(kind)


@examples(15)
@given(data=files, language=languages, encoding=encodings)
def test_the_admin_shows_a_cause_or_a_preview(curator, data, language, encoding):
    form = {"language": language, "category": "animal"}
    form |= {"encoding": encoding, "import_file": SimpleUploadedFile("w", data)}
    with undone():
        before, page = everything(), curator.post(f"{WORDS}import/", form)
        assert (page.status_code, everything()) == (200, before)
        if page.context.get("has_words"):
            assert "Imported: " in confirm(curator, page).text
        elif "upload" not in page.context:
            assert page.context["form"].errors.keys() == {"import_file"}


@examples(20)
@given(data=files, language=languages, encoding=encodings)
def test_the_command_gives_a_cause_or_a_summary(tmp_path, monkeypatch, data, language, encoding):
    monkeypatch.setattr(startup, "prepare", lambda say: None)
    (path := tmp_path / "words").write_bytes(data)
    chosen = {"language": language, "category": "animal", "encoding": encoding}
    with undone():
        before, said = everything(), io.StringIO()
        try:
            call_command("importwords", path, **chosen, stdout=said, stderr=io.StringIO())
        except CommandError as refusal:
            assert_clear(str(refusal).removeprefix(str(path)).split("\n")[0])
            assert everything() == before
        else:
            assert said.getvalue().startswith("Imported: ")


@examples(60)
@given(st.binary(max_size=8) | FILES["hostile text"], st.sampled_from(NAMED))
def test_any_codec_gives_words_or_a_cause(data, encoding):
    try:
        read(data, encoding=encoding)
    except UnclearFile as refusal:
        assert_clear(str(refusal))
