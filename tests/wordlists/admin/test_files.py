from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.lists import entry_for, word
from tests.wordlists.admin.pages import WORDS
from wordlists.curating import curation


def upload(curator, data, language="tr"):
    form = {"language": language, "category": "animal"}
    return curator.post(f"{WORDS}import/", form | {"import_file": SimpleUploadedFile("w", data)})


def go_on(curator, page, **pressed):
    form = {name: page.context.get(name, "") for name in ("upload", "column")}
    return curator.post(f"{WORDS}import/", form | pressed, follow=True)


def confirm(curator, preview):
    return go_on(curator, preview, confirm="1")


def test_nothing_changes_until_the_preview_is_confirmed(curator):
    preview = upload(curator, "çakal\nşahin\nÇAKAL\n<b>kedi\n".encode("cp1254"))
    assert "3 new, 0 changed, 0 already there, 1 repeated, 0 left out." in preview.text
    assert "şahin" in preview.text
    assert "<b>kedi" not in preview.text
    assert entry_for("şahin", language="tr") is None
    assert "Imported: 3 new" in confirm(curator, preview).text
    assert entry_for("şahin", language="tr") == "şahin"


def test_confirming_twice_says_so(curator):
    preview = upload(curator, b"kedi\n")
    confirm(curator, preview)
    assert "already imported" in confirm(curator, preview).text


def test_an_unclear_file_names_its_row_and_offers_no_import(curator):
    page = upload(curator, b'kedi\n"at\n')
    assert "Row 2: A quotation mark is left open" in page.text
    assert "Confirm import" not in page.text


def test_every_row_that_is_left_out_is_listed(curator):
    preview = upload(curator, b"word,rank\nkedi,1\n" + b"at,two\n" * 300)
    assert "“two” is no rank" in preview.text
    assert "kedi" in preview.text
    assert go_on(curator, preview, report="1").text.count("is left out") == 300
    assert "1 new, 0 changed, 0 already there, 0 repeated, 300" in confirm(curator, preview).text


def test_an_uncertain_column_is_asked_for(curator):
    question = upload(curator, b"Pet,Owner\nkedi,Ali\n")
    assert 'name="column" value="Owner"' in question.text
    confirm(curator, go_on(curator, question, column="Pet"))
    assert [entry_for(t, language="tr") for t in ("Pet", "kedi", "Ali")] == [None, "kedi", None]


def test_the_last_import_is_undone_once_and_names_what_it_kept(curator):
    confirm(curator, upload(curator, b"kedi\nkoyun\n"))
    curation.save(word("koyun"), ["kuzu"])
    undo = {"undo": curator.get(f"{WORDS}import/").context["last_import"].digest}
    page = curator.post(f"{WORDS}import/", undo)
    assert "1 removed, 0 restored, 1 kept" in page.text
    assert ">koyun</a>" in page.text
    confirm(curator, upload(curator, b"at\n"))
    assert "already undone" in curator.post(f"{WORDS}import/", undo, follow=True).text
    assert [entry_for(t, language="tr") for t in ("kedi", "at")] == [None, "at"]


def test_a_words_page_keeps_the_comma_of_an_alias(curator):
    form = {"text": "Mumbai", "aliases": "Bombay, India", "status": "listed"}
    curator.post(f"{WORDS}{word('Mumbai').pk}/change/", form)
    assert curation.entry_of(word("Mumbai")).aliases == ("Bombay, India",)


def test_an_export_holds_what_the_filters_found(curator):
    file = curator.post(f"{WORDS}export/?language=en&q=mous", {"format": 0, "resource": 0})
    assert file["Content-Disposition"].endswith('.csv"')
    assert file.content.decode("utf-8-sig").splitlines() == [
        "word,aliases,plurals,rank,status,source",
        "mouse,,mice,1,listed,wordnet",
    ]
