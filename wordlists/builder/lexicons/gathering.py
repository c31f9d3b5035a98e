"""One lexicon in the making, with the words of copyleft sources kept apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from wordlists.builder.assemble import WRITTEN_SOURCE
from wordlists.builder.lexicons.pruning import Pruning
from wordlists.builder.lexicons.senses import Found
from wordlists.builder.output import COPYLEFT_SOURCES
from wordlists.categories.catalogue import lists_of
from wordlists.categories.kinds import CATEGORY_KINDS, NAMING, Kind
from wordlists.languages.alphabets import Alphabet
from wordlists.languages.lexicon import UNKNOWN, Lexeme, Standing, runs, write_lexicon

MOST_WORDS = 3
LONGEST_KEY = 24
LEAST_WORDS_WITH_RUN = 4
KEPT_APART = COPYLEFT_SOURCES | {"wolf"}


class Gathering:
    def __init__(
        self, alphabet: Alphabet, is_blocked: Callable[[str, Kind], bool], pruning: Pruning
    ) -> None:
        self._pruning = pruning
        self._alphabet = alphabet
        self._is_blocked = is_blocked
        self._is_letter = cache(lambda c: c.isalpha() and alphabet.is_in_script(c))
        self._files: dict[str, dict[str, Lexeme]] = defaultdict(dict)

    def add(self, source: str, words: Iterable[Found]) -> None:
        lexemes = self._files[source if source in KEPT_APART else ""]
        for word, lexeme in words:
            key = self._alphabet.key(word)
            is_short = len(key) <= LONGEST_KEY and word.count(" ") < MOST_WORDS
            is_spared = source != WRITTEN_SOURCE and self._pruning.spares(word, key, lexeme)
            if key and is_short and not is_spared and all(map(self._is_letter, key)):
                sifted = self._sifted(word, key, lexeme)
                lexemes[key] = lexemes[key] | sifted if key in lexemes else sifted

    def known(self, word: str) -> Lexeme:
        """So far, and from the sources that are not kept apart."""
        return self._files[""].get(self._alphabet.key(word), UNKNOWN)

    def write(self, folder: Path, name: str) -> int:
        """Returns the number of words."""
        for stale in folder.glob(f"{name}.*"):
            stale.unlink()
        kept, main = self._kept(), self._files[""]
        for source, lexemes in self._files.items():
            own = {key: x for key, x in lexemes.items() if key in kept}
            if source:
                own = {key: x for key, x in own.items() if _adds_to(main.get(key, UNKNOWN), x)}
            path = folder / ".".join(filter(None, [name, source, "marisa"]))
            write_lexicon(path, own, _usual_runs(lexemes))
        return len(kept)

    def _kept(self) -> set[str]:
        merged: dict[str, Lexeme] = {}
        for lexemes in self._files.values():
            merged |= {key: merged[key] | x if key in merged else x for key, x in lexemes.items()}

        def is_word(key: str) -> bool:
            return merged.get(key, UNKNOWN).standing >= Standing.WORD

        return {key for key, x in merged.items() if not self._pruning.drops(key, x, is_word)}

    def _sifted(self, word: str, key: str, lexeme: Lexeme) -> Lexeme:
        if not lexeme.kinds:
            return lexeme
        proven = frozenset(k for k in _widened(lexeme.proven) if not self._is_blocked(word, k))
        # Only a common noun is offered as the word that a slip meant.
        spelling = word if proven - NAMING and word != key else ""
        return replace(lexeme, kinds=_widened(lexeme.kinds), proven=proven, spelling=spelling)


@cache
def _widened(kinds: frozenset[Kind]) -> frozenset[Kind]:
    return kinds | {whole for whole in CATEGORY_KINDS if kinds.intersection(lists_of(whole))}


def _adds_to(known: Lexeme, lexeme: Lexeme) -> bool:
    return known | lexeme != known


def _usual_runs(lexemes: Mapping[str, Lexeme]) -> list[str]:
    # Running text is left out, as it holds abbreviations and mashing of its own.
    words = (key for key, lexeme in lexemes.items() if lexeme.kinds)
    counts = Counter(run for key in words for run in set(runs(key)))
    return [run for run, count in counts.items() if count >= LEAST_WORDS_WITH_RUN]
