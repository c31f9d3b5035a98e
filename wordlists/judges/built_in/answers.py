"""An unlisted answer, taken apart and looked up in the lexicons."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from wordlists.answers.reading import Reading, read
from wordlists.categories.kinds import CATEGORY_KINDS, NAMING, PROPER_KINDS, Kind
from wordlists.categories.names import NAMES
from wordlists.judges.rulings import Case
from wordlists.languages.alphabets import ENGLISH, Alphabet
from wordlists.languages.grammar import GRAMMARS, SHORTEST_STEM, Grammar
from wordlists.languages.lexicon import UNKNOWN, WORLD, Lexeme, Standing, lexicon

# No word is longer, and the work on one grows with the square of its length.
LONGEST_KEY = 40
MOST_WORDS = 6
SHORTEST_HALF = 4


@dataclass(frozen=True)
class Term:
    """An answer, or a part of one."""

    alphabet: Alphabet
    key: str

    @property
    def grammar(self) -> Grammar:
        return GRAMMARS[self.alphabet.language]

    @cached_property
    def stems(self) -> list[str]:
        """What it may be a plural or a diminutive of."""
        return self.grammar.stems(self.key)

    @cached_property
    def own(self) -> Lexeme:
        return lexicon(self.alphabet.language).look_up(self.key)

    @cached_property
    def lexeme(self) -> Lexeme:
        """Its own or, failing that, its singular's or what its ending tells."""
        if self.own.kinds:
            return self.own
        singulars = self.grammar.plurals.undone(self.key)
        found = map(lexicon(self.alphabet.language).look_up, singulars)
        singular = next((x for x in found if x.standing >= Standing.WORD), UNKNOWN)
        if singular.kinds or self.own.standing < Standing.WORD:
            return self.own | singular
        return self.own | Lexeme(kinds=self.grammar.told_by_ending(self.key))

    @property
    def can_begin_compound(self) -> bool:
        """It is a word, perhaps with the sound that joins it to the next: Liebling-s."""
        known = lexicon(self.alphabet.language)
        joints = (joint for joint in self.grammar.compound_joints if self.key.endswith(joint))
        bare = (known.look_up(self.key.removesuffix(joint)) for joint in joints)
        return any(lexeme.standing >= Standing.WORD for lexeme in (self.own, *bare))

    @cached_property
    def namesakes(self) -> Lexeme:
        """The towns and people of the world that are called so."""
        return lexicon(WORLD).look_up(self._in_english) if self._in_english else UNKNOWN

    @cached_property
    def english(self) -> Lexeme:
        return lexicon("en").look_up(self._in_english) if self._in_english else UNKNOWN

    @cached_property
    def _in_english(self) -> str:
        key = ENGLISH.key(self.key)
        return key if key.isascii() else ""


@dataclass(frozen=True)
class Answer:
    case: Case
    reading: Reading
    whole: Term
    words: tuple[Term, ...]

    @property
    def key(self) -> str:
        return self.whole.key

    @property
    def alphabet(self) -> Alphabet:
        return self.whole.alphabet

    @property
    def counts_by_article(self) -> bool:
        """Whether it has the round's letter only if it is a name that begins with its article."""
        reading, letter = self.reading, self.case.letter
        is_known_name = self.key == self.alphabet.key(reading.name)
        return letter == reading.article_letter != reading.initial and not is_known_name

    @property
    def forms(self) -> list[str]:
        """Its key, and those of the words that it may be a form of."""
        return [self.key, self.reading.key, *self.whole.stems]

    @cached_property
    def category_names(self) -> list[str]:
        """Those that the library has for it in the answer's language."""
        wording = NAMES[self.alphabet.language].categories.get(self.case.slug)
        return [wording.name, *wording.also] if wording else []

    @cached_property
    def with_category(self) -> list[str]:
        """The keys of what it may be short for: under Cheese, cream is cream cheese."""
        names = [] if self.kind else map(self.alphabet.key, self.category_names[:1])
        return [key for name in names for key in (self.key + name, name + self.key)]

    @cached_property
    def kind(self) -> Kind | None:
        """None unless the category is one of those that the lexicons know as a kind."""
        return Kind(self.case.slug) if self.case.slug in CATEGORY_KINDS else None

    @cached_property
    def compounds(self) -> list[tuple[Term, Term]]:
        """The ways to read one word as a modifier and a head."""
        if len(self.words) > 1:
            return []
        alphabet, key = self.alphabet, self.key
        cuts = range(SHORTEST_STEM, len(key) - SHORTEST_STEM + 1)
        cuts_to_try = [at for at in cuts if max(at, len(key) - at) >= SHORTEST_HALF]
        pairs = [
            (Term(alphabet, key[:at]), Term(alphabet, key[at:]))
            for at in (range(1, len(key)) if alphabet.is_hangul else cuts_to_try)
        ]
        # Each half is a key to look up. Only a Korean head is telling without a real modifier.
        return [(a, b) for a, b in pairs if alphabet.is_hangul or a.can_begin_compound]

    @cached_property
    def phrasings(self) -> list[tuple[list[Term], Term]]:
        """The ways to read a phrase as modifiers and a head."""
        keys = [word.key for word in self.words]
        return [
            ([Term(self.alphabet, key) for key in modifiers], Term(self.alphabet, head))
            for modifiers, head in self.whole.grammar.heads(keys)
        ]

    @cached_property
    def neighbours(self) -> dict[str, Lexeme]:
        """The lexicon's words that an unknown one is a single edit from, or a plain twin of."""
        if not self.reading.category or self.whole.lexeme.standing >= Standing.WORD:
            return {}
        known = lexicon(self.alphabet.language)
        twins = [self.key[:1] + rest for rest in self.alphabet.twins_of(self.key[1:])[1:]]
        keys = [*twins, *known.neighbours(self.key)]
        return {key: lexeme for key in keys if (lexeme := known.look_up(key)).standing}

    @cached_property
    def proven_neighbours(self) -> dict[str, Lexeme]:
        """Those of the category, the most familiar first. Too many names are near each other."""
        if self.kind in NAMING:
            return {}
        proven = [(key, x) for key, x in self.neighbours.items() if self.kind in x.proven]
        return dict(sorted(proven, key=lambda pair: -pair[1].standing))

    def asked_keys(self) -> Iterator[str]:
        """All that the lists may be asked about."""
        yield from (
            self.key,
            self.reading.key,
            *self.with_category,
            *(word.key for word in self.words),
        )
        if self.reading.category:
            heads = [self.whole, *(head for _, head in self.phrasings)]
            yield from (key for head in heads for key in (head.key, *head.stems))
            compounds = [] if self.whole.own.kinds else self.compounds
            yield from (half.key for halves in compounds for half in halves)


def read_answer(alphabet: Alphabet, case: Case) -> Answer:
    reading = read(alphabet.language, case.text, case.slug)
    keys = [key[:LONGEST_KEY] for key in reading.words]
    whole = Term(alphabet, "".join(keys)[:LONGEST_KEY])
    if reading.has_article:
        name = Term(alphabet, alphabet.key(reading.name)[:LONGEST_KEY])
        if (name.own.kinds | name.namesakes.kinds) & PROPER_KINDS and not reading.is_common:
            return Answer(case, reading, name, (name,))
    words = [Term(alphabet, key) for key in keys] if 1 < len(keys) <= MOST_WORDS else [whole]
    return Answer(case, reading, whole, tuple(words))
