"""From bytes to text. The language of the words tells which code page Windows would have used."""

import codecs
import re
from itertools import pairwise

from django.utils.translation import gettext as _

from wordlists.alphabets import Alphabet
from wordlists.exchange.limits import UnclearFile

# UTF-32 first, as its little-endian mark begins with that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
LINE_END = re.compile(r"\r\n?|\n")
# What a save in the wrong encoding leaves: a stand-in for a letter, or UTF-8 read as a code page.
SCARS = re.compile(r"\ufffd|\?\w|[ÃÄÅÐÑ][\x80-\xbfŸž‡–œ]")
# Python's codecs for things other than files.
NO_ENCODINGS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
PUNCTUATION = "’‘“”«»–—…·°®™•\xa0"


def decode(data: bytes, alphabet: Alphabet | None, encoding: str = "") -> tuple[str, str]:
    """The text, and the code page if it had to be assumed."""
    if encoding := encoding or _unicode_encoding(data):
        return _decoded(data, encoding), ""
    try:
        return _without_binary(data.decode("utf-8")), ""
    except UnicodeDecodeError:
        if alphabet is None:
            return _decoded(data, "utf-8"), ""
        return _decoded(data, alphabet.code_page), alphabet.code_page


def _unicode_encoding(data: bytes) -> str:
    if marked := next((name for mark, name in MARKS.items() if data.startswith(mark)), ""):
        return marked
    # With no mark, UTF-16 still shows in its line ends and separators.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) <= 2 * min(even, odd) or len(data) % 2:
        return ""
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    # A stray NUL in other text must not pass for it: read so, the lines would run together.
    keeps_lines = 2 * data[:4096].decode(encoding, "replace").count("\n") >= data[:4096].count(
        b"\n"
    )
    return encoding if keeps_lines else ""


def _decoded(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in NO_ENCODINGS:
            raise LookupError(encoding)
        return _without_binary(data.decode(encoding).removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(
            error.encoding.replace("charmap", "latin-1"), "replace"
        )
        problem = _("This is not %s text. Save the file as UTF-8, or name its encoding.")
        raise UnclearFile(problem % encoding, len(LINE_END.split(before))) from None
    except (LookupError, ValueError):
        raise UnclearFile(_("There is no text encoding called “%s”.") % encoding) from None


def _without_binary(text: str) -> str:
    text = text.rstrip("\x1a")  # Old Windows programs end a file with Ctrl-Z.
    if found := re.search(r"[\x00-\x08\x0e-\x1b\ud800-\udfff]", text):
        problem = _("This is not text. Save the file as TXT, CSV, TSV or XLSX.")
        raise UnclearFile(problem, len(LINE_END.split(text[: found.start()])))
    return text


def is_garbled(text: str, alphabet: Alphabet, *, is_guessed: bool) -> bool:
    """Any bytes decode in a code page, so a guess is trusted only if it gives sensible words."""
    if SCARS.search(text):
        return True
    if not is_guessed or text.isascii():
        return False
    shape = "".join(_shape(character, alphabet) for character in text)
    has_inner_capital = any(
        a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text)
    )
    is_mixed = not alphabet.is_in_script("a") and re.search("lo|ol", shape)
    return "!" in shape or "aaa" in shape or has_inner_capital or bool(is_mixed)


def _shape(character: str, alphabet: Alphabet) -> str:
    """l: a plain Latin letter, a: one with a foreign accent, o: the language's own, !: a symbol."""
    if character.isascii() or character in PUNCTUATION:
        return "l" if character.isalpha() else " "
    key = alphabet.key(character)
    if not (character.isalpha() and key and alphabet.is_in_script(key)):
        return "!"
    return "a" if key.isascii() else "o"
