"""As much of each language's grammar as it takes to find the word inside an answer."""

from collections.abc import Iterator, Sequence

import msgspec

from wordlists.categories.kinds import Kind
from wordlists.languages import section

SHORTEST_STEM = 3


class Words(tuple[str, ...]):
    """From a text with spaces between them."""

    def __new__(cls, text: str = "") -> "Words":
        return super().__new__(cls, text.split())


class Endings:
    """From a text such as "s ies>y": each ending, and what stood in its place."""

    def __init__(self, text: str = "") -> None:
        self._pairs = [(new, old) for new, _, old in (p.partition(">") for p in text.split())]

    def undone(self, key: str, shortest: int = SHORTEST_STEM) -> list[str]:
        found = (key.removesuffix(new) + old for new, old in self._pairs if key.endswith(new))
        # One Korean syllable is word enough.
        return [stem for stem in found if len(stem) >= shortest or stem >= "가"]

    def added(self, key: str) -> list[str]:
        return [key.removesuffix(old) + new for new, old in self._pairs if key.endswith(old)]


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """docs/languages.md says what each field holds."""

    articles: tuple[str, ...] = ()
    and_words: Words = Words()
    and_endings: Endings = Endings()
    plurals: Endings = Endings()
    unsure_plurals: Endings = Endings()
    not_plurals: Words = Words()
    adjectives: Words = Words()
    two_letter_words: Words = Words()
    same_kind: Endings = Endings()
    deriving: Endings = Endings()
    tools: Words = Words()
    telling: dict[Kind, Words] = {}
    links: Words = Words()
    head_first: bool = False
    head_first_with: Words = Words()
    head_endings: Endings = Endings()
    compound_joints: Words = Words()
    padding: Words = Words()

    def stems(self, key: str) -> list[str]:
        """The words that it may be a form of, and so of the same kind as."""
        return self.plurals.undone(key) + self.same_kind.undone(key)

    def roots(self, key: str) -> list[str]:
        """The words that it may be made from, whatever it then means."""
        return self.stems(key) + self.deriving.undone(key) + self.head_endings.undone(key)

    def told_by_ending(self, key: str) -> frozenset[Kind]:
        telling = self.telling if len(key) >= SHORTEST_STEM else {}
        return frozenset(kind for kind, endings in telling.items() if key.endswith(endings))

    def heads(self, words: Sequence[str]) -> Iterator[tuple[list[str], str]]:
        """A phrase's modifiers and head, the longest head first."""
        is_first = self._is_head_first(words)
        for length in range(len(words) - 1, 0, -1):
            head, rest = (words[:length], words[length:])
            if not is_first:
                head, rest = (words[-length:], words[:-length])
            modifiers, key = [word for word in rest if word not in self.links], "".join(head)
            yield modifiers, key
            yield from ((modifiers, stem) for stem in self.head_endings.undone(key, shortest=2))

    def _is_head_first(self, words: Sequence[str]) -> bool:
        if self.head_first:
            return not words[0].endswith(self.adjectives)
        return any(word in self.head_first_with for word in words)


GRAMMARS = section("grammar", Grammar)
