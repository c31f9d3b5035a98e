from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.lists import entry_for
from tests.wordlists.admin.pages import WORDS


def upload(curator, data, language="tr"):
    form = {"language": language, "category": "animal", "format": 0, "resource": 0}
    return curator.post(f"{WORDS}import/", form | {"import_file": SimpleUploadedFile("w", data)})


def confirm(curator, preview):
    form = {field.name: field.value() or "" for field in preview.context["confirm_form"]}
    return curator.post(f"{WORDS}process_import/", form, follow=True)


def test_nothing_changes_until_the_preview_is_confirmed(curator):
    preview = upload(curator, "çakal\nşahin\nÇAKAL\n<b>kedi\n".encode("cp1254"))
    assert "3 new, 0 changed, 0 already there, 1 repeated." in preview.text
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
    page = upload(curator, b"word,rank\nkedi,1\nat,two\n")
    assert "Row 3: “two” is no rank" in page.text
    assert "confirm_form" not in page.context


def test_an_export_holds_what_the_filters_found(curator):
    file = curator.post(f"{WORDS}export/?language=en&q=mous", {"format": 0, "resource": 0})
    assert file["Content-Disposition"].endswith('.csv"')
    assert file.content.decode("utf-8-sig").splitlines() == [
        "word,aliases,plurals,rank,status,source",
        "mouse,,mice,1,listed,wordnet",
    ]
