"""What counts as a letter in each word language, and when two spellings are the same."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice, product
from string import ascii_lowercase
from typing import Any

from wordlists.languages import FILES, OTHER, ByLanguage

# Unicode files these under "letter", but they draw nothing.
HANGUL_FILLERS = frozenset("\u115f\u1160\u3164\uffa0")

# No Unicode decomposition leads from these to a plain letter.
LATIN_FOLDS = {"œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ħ": "h"}
LATIN_FOLDS |= {"ı": "i", "ə": "e"}

Table = Mapping[int, str | int]
"""For `str.translate`."""
MOST_TWINS = 64
NOT_ALPHANUMERIC = re.compile("[^a-z0-9]+")
TABLES = ("lower_case", "plain_twins", "look_alikes")


@dataclass(frozen=True)
class Alphabet:
    language: str
    name: str
    """The language's own name for itself."""
    letters: str
    """The capitals that can be drawn."""
    usual: str = ""
    """Those in play until the host chooses, where no lists can tell which are playable."""
    undrawn: str = ""
    """Its other letters. An accent that makes neither kind is folded away."""
    lower_case: Table = field(default_factory=dict)
    """The capitals that pair otherwise than Unicode's default."""
    plain_twins: Table = field(default_factory=dict)
    """What a keyboard without the special letters types for each."""
    look_alikes: Table = field(default_factory=dict)
    """Latin letters that pass for the language's own inside one of its words."""
    written_out: Mapping[str, str] = field(default_factory=dict)
    """Pairs of letters that are typed for an accented one, each with that letter's key."""
    filed_under: Mapping[str, str] = field(default_factory=dict)
    """The first sounds that are drawn as another letter."""
    code_page: str = "cp1252"
    """How Windows saves the language when it does not save Unicode."""
    special_keys: str = ""
    """The letters that a visitor's keyboard may lack."""
    keyboard: Sequence[str] = ()
    """Its three rows of letters."""
    note: str = ""
    """What the guide says of it, in English."""

    @cached_property
    def is_hangul(self) -> bool:
        return _is_bare_jamo(self._lower(self.letters[0]))

    @cached_property
    def own(self) -> frozenset[str]:
        """Its small letters, which no folding changes."""
        return frozenset(self._lower(self.letters + self.undrawn))

    def key(self, text: str) -> str:
        """Reduce a spelling to what tells it from other words."""
        if text.isascii() and not self.lower_case:  # Most are, and need no folding.
            key = NOT_ALPHANUMERIC.sub("", text.lower())
        else:
            key = "".join(map(self._fold, self._lower(text)))
        for pair, letter in self.written_out.items():
            while pair in key:  # Trophäe is written out with two e's, and must end up the same.
                key = key.replace(pair, letter)
        return self._in_one_script(key) if self.look_alikes else key

    def plain(self, key: str) -> str:
        """A key as a keyboard without the language's special letters would type it."""
        return key.translate(self.plain_twins) if self.plain_twins else key

    def twins_of(self, plain: str) -> list[str]:
        """A plain key, and then the first few that a plain keyboard would type the same."""
        specials = {self.plain(chr(special)): chr(special) for special in self.plain_twins}
        choices = product(*(letter + specials.get(letter, "") for letter in plain))
        return ["".join(twin) for twin in islice(choices, MOST_TWINS)]

    def is_typed_plain(self, text: str) -> bool:
        # The I of a plain keyboard lowers to the special ı, and the special İ to a plain i.
        typed = (c for c in unicodedata.normalize("NFKC", text) if not c.isascii())
        special = (
            ord(c) in self.lower_case or ord(c.lower()[0]) in self.plain_twins for c in typed
        )
        return not any(special)

    def initial(self, text: str) -> str:
        """The capital that a spelling files under, or "" if it has none."""
        return self.initial_of_key(self.key(text))

    def initial_of_key(self, key: str) -> str:
        first = key[:1]
        if first in self._capitals:
            return self._capitals[first]
        sound = unicodedata.normalize("NFD", first)[:1]
        return self._capitals.get(sound, sound.upper()[:1])

    def capitalised(self, text: str) -> str:
        own = self._capitals.get(text[:1]) if self.lower_case else None
        return (own or text[:1].upper()) + text[1:]

    def titled(self, capitals: str) -> str:
        """JEAN-LUC as Jean-Luc."""
        return re.sub(r"(?<=\w)\w+", lambda s: s[0].translate(self.lower_case).lower(), capitals)

    def letters_for(self, text: str) -> set[str]:
        """The letter that it begins with, and any for which a plain keyboard types the same."""
        first = next((c for c in unicodedata.normalize("NFKC", text) if self.key(c)), "")
        plain = self.plain(self.key(first)[:1]) if self.is_typed_plain(first) else ""
        twins = [chr(special) for special in self.plain_twins if self.plain(chr(special)) == plain]
        # Only the table knows whether Ł is a letter of its own, so Łoś passes for it and for L.
        as_typed = [first.upper()] if self.language == OTHER else []
        return {
            self.initial(text),
            *as_typed,
            *map(self.initial_of_key, [*twins, plain] if twins else []),
        }

    def is_in_script(self, key: str) -> bool:
        """Whether a key holds nothing but the language's letters, and digits."""
        return all(
            c.isdigit()
            or (self.initial_of_key(c) in self._capitals.values() and not _is_bare_jamo(c))
            for c in key
        )

    def _lower(self, text: str) -> str:
        composed = unicodedata.normalize("NFKC", text)
        paired = composed.translate(self.lower_case) if self.lower_case else composed
        return unicodedata.normalize("NFC", paired.casefold())

    def _in_one_script(self, key: str) -> str:
        latin = [c for c in key if c in ascii_lowercase]
        is_disguise = latin and all(ord(c) in self.look_alikes for c in latin)
        is_own_word = is_disguise and not self.own.isdisjoint(key)
        return key.translate(self.look_alikes) if is_own_word else key

    @cached_property
    def _capitals(self) -> dict[str, str]:
        folded = {self._lower(a): b for a, b in self.filed_under.items()}
        return {self._lower(capital): capital for capital in self.letters + self.undrawn} | folded

    @cached_property
    def _fold(self) -> Callable[[str], str]:
        # A first start folds millions of characters, of a few thousand kinds.
        return lru_cache(maxsize=4096)(lambda c: c if c in self.own else _without_accents(c))


def is_word_like(key: str) -> bool:
    """Two letters or more. A Korean syllable holds at least two; its bare parts count for none."""
    whole = "".join(c for c in key if not _is_bare_jamo(c))
    return sum(map(str.isalpha, unicodedata.normalize("NFD", whole))) >= 2


def _without_accents(character: str) -> str:
    parts = filter(_is_spelling, unicodedata.normalize("NFD", character))
    return unicodedata.normalize("NFC", "".join(LATIN_FOLDS.get(part, part) for part in parts))


def _is_spelling(character: str) -> bool:
    # Modifier letters (Lm) are the apostrophes of names such as Hawai'i.
    is_modifier = unicodedata.category(character) == "Lm"
    return character.isalnum() and not is_modifier and character not in HANGUL_FILLERS


def _is_bare_jamo(character: str) -> bool:
    return "\u1100" <= character <= "\u11ff"


def _alphabet(language: str, table: dict[str, Any]) -> Alphabet:
    tables = {name: str.maketrans(table[name]) for name in TABLES if name in table}
    return Alphabet(language, **table | tables)


ALPHABETS = ByLanguage(lambda language: _alphabet(language, FILES[language]["alphabet"]))
ENGLISH = ALPHABETS["en"]
