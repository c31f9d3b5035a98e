"""The site's strings and their translations. Babel does the work, so gettext is not needed."""

import io
import tomllib
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.utils.translation.template import templatize

from wordlists.languages.alphabets import ALPHABETS

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = sorted(folder.name for folder in (ROOT / "locale").iterdir())
PACKAGES = ("accounts", "config", "game", "wordlists")
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}


def po_file(language):
    return ROOT / "locale" / language / "LC_MESSAGES" / "django.po"


def read(language):
    with po_file(language).open("rb") as file:
        return pofile.read_po(file, locale=language, abort_invalid=True)


def compiled(catalogue):
    mofile.write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def in_the_source():
    catalogue = Catalog(project="Pens Down")
    for path, code in _sources():
        found = extract.extract(
            "python", io.BytesIO(code.encode()), KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for _, message, comments, context in found:
            place = (path.relative_to(ROOT).as_posix(), None)
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    sources = "wordlists/data/sources.toml"
    for source in tomllib.loads((ROOT / sources).read_text(encoding="utf-8")).values():
        catalogue.add(source["gives"].replace("%", "%%"), locations=[(sources, None)])
    for language, alphabet in ALPHABETS.items():
        if alphabet.note:
            place = (f"wordlists/data/{language}/language.toml", None)
            catalogue.add(alphabet.note, locations=[place])
    return catalogue


def update(language, template):
    """A changed string loses its translation, rather than keep a guess."""
    catalogue = read(language)
    made_at = catalogue.creation_date
    catalogue.update(template, no_fuzzy_matching=True)
    catalogue.creation_date = made_at
    with po_file(language).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    po_file(language).with_suffix(".mo").write_bytes(compiled(read(language)))
    return [message.id for message in catalogue if is_missing(message)]


def is_missing(message):
    return bool(message.id) and (message.fuzzy or not all(forms(message.string)))


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def _sources():
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path, path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "templates").rglob("*.*")):
        lines = templatize(path.read_text(encoding="utf-8"), origin=str(path)).splitlines()
        # Babel reads it as Python, where indents mean something.
        yield path, "\n".join(line.strip() for line in lines) + "\n"
