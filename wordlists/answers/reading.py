"""What an answer is, once its article, its note and the accidents of its spelling are set aside.

Whatever looks at an answer starts from `read`. It consults no list, so what it finds may be shown
while players are still writing.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, partial

from wordlists.categories.catalogue import CATEGORIES, Category, Form
from wordlists.languages import OTHER, inflection
from wordlists.languages.alphabets import ALPHABETS, Alphabet, is_word_like
from wordlists.languages.grammar import GRAMMARS, Grammar
from wordlists.languages.lexicon import lexicon
from wordlists.languages.numbers import NUMBERS
from wordlists.languages.shapes import shapes

# A note never comes first, and a comma between digits only groups them.
NOTE = re.compile(r"(?!^)(?:\([^)]*\)?|\[[^\]]*\]?|(?:(?<!\d)[,、]|[,、](?!\d)).*)")
DIGITS = re.compile(r"\d+")
APOSTROPHE = "['’‘ʼ`]"
WORD_BREAK = re.compile(
    rf"[\s\-‐-―/&+,;:.!?()\[\]_]+|(?<=\b\w){APOSTROPHE}|{APOSTROPHE}(?=\w{APOSTROPHE})"
)


@dataclass(frozen=True, eq=False)
class Reading:
    alphabet: Alphabet
    slug: str
    text: str
    name: str
    """The text without its note."""
    note: str
    bare: str
    """The name without its article."""
    articles: tuple[str, ...]
    """The keys of the articles that were skipped: two in "the Los Angeles"."""

    @property
    def has_article(self) -> bool:
        return bool(self.articles)

    @property
    def category(self) -> Category | None:
        """None unless it is the library's."""
        return CATEGORIES.get(self.slug)

    @property
    def is_proper(self) -> bool:
        """Whether its category is of people, places or titles, whose names have no plurals."""
        return self.category is not None and self.category.form is Form.NAME

    @property
    def is_common(self) -> bool:
        """Whether its category is of ordinary words. A typed one is neither this nor proper."""
        return self.category is not None and not self.is_proper

    @cached_property
    def spelling(self) -> str:
        """The key of the whole text, by which a list would hold it."""
        return self.alphabet.key(self.text)

    @cached_property
    def words(self) -> list[str]:
        """The keys of the words of the bare name, with & written out."""
        text = with_and_written_out(self.grammar, self.bare)
        return [*filter(None, map(self.alphabet.key, WORD_BREAK.split(text)))]

    @cached_property
    def key(self) -> str:
        """Equal for answers that count as the same."""
        return "".join(self.standard_words)

    @cached_property
    def standard_words(self) -> list[str]:
        language = self.alphabet.language
        words = NUMBERS[language].in_digits([*map(self._restored, self._joined)])
        if self.is_proper:
            return [inflection.standard_spelling(language, word) for word in words]
        agreed = [inflection.without_agreement(language, word) for word in words[:-1]]
        singular = partial(inflection.singular, language, is_alone=not agreed)
        return [self._restored(singular(word)) for word in [*agreed, *words[-1:]]]

    @cached_property
    def initial(self) -> str:
        """The letter that it files under. That of 7 Up is S."""
        return self.alphabet.initial(self._spoken)

    @cached_property
    def letters(self) -> set[str]:
        """All that it may count under, with a plain keyboard's twins and perhaps its article's."""
        own = self.alphabet.letters_for(self._spoken)
        return own | {self.article_letter} if self.may_begin_with_article else own

    @property
    def own_letters(self) -> set[str]:
        """Those that it counts under if unlisted. The dictionary tells that canta is çanta."""
        if self.alphabet.language == OTHER:
            return self.letters
        twins = self._twins(self.words[0]) if self.words else ()
        by_article = [self.article_letter] if self.may_begin_with_article else []
        return {self.initial, *by_article, *map(self.alphabet.initial_of_key, twins)} & self.letters

    @property
    def article_letter(self) -> str:
        return self.alphabet.initial(self.name) if self.has_article else ""

    @cached_property
    def may_begin_with_article(self) -> bool:
        """The Office may be a name, but under Animal "the dog" is only a dog."""
        if not (self.has_article and self.is_common):
            return self.has_article
        known = lexicon(self.alphabet.language)
        is_ordinary = any(
            inflection.is_noun(known.look_up(key)) for key in ("".join(self.words), self.key)
        )
        whole = self.alphabet.key(self.name)
        return not is_ordinary or shapes(self.alphabet.language).excuses(whole)

    @property
    def is_word_like(self) -> bool:
        return is_word_like(self.alphabet.key(self.bare))

    def is_same(self, other: "Reading") -> bool:
        """But for the letters that a plain keyboard lacks."""
        ours, theirs = (
            {self.alphabet.plain(key) for key in (each.key, "".join(each.words))}
            for each in (self, other)
        )
        return not ours.isdisjoint(theirs)

    @property
    def grammar(self) -> Grammar:
        return GRAMMARS[self.alphabet.language]

    def _twins(self, word: str) -> tuple[str, ...]:
        is_plain = self.alphabet.plain_twins and self.alphabet.is_typed_plain(self.bare)
        return inflection.with_special_letters(self.alphabet.language, word) if is_plain else ()

    def _restored(self, word: str) -> str:
        return next(iter(self._twins(word)), word)

    @cached_property
    def _joined(self) -> list[str]:
        """The words without any "and" between them."""
        *first, last = self.words or [""]
        known, grammar = lexicon(self.alphabet.language), self.grammar
        kept = [word for at, word in enumerate(first) if not at or word not in grammar.and_words]
        for at, word in enumerate(kept):
            if (stems := grammar.and_endings.undone(word)) and not known.look_up(word).kinds:
                kept[at] = stems[0]
        return [*kept, last]

    @cached_property
    def _spoken(self) -> str:
        if not (self.words and (digits := DIGITS.match(self.words[0]))):
            return self.bare
        language = self.alphabet.language
        word = inflection.standard_spelling(language, self.words[0])  # That of 1st is first.
        return NUMBERS[language].in_words(digits[0]) if word == self.words[0] else word


def read(language: str, text: str, slug: str = "") -> Reading:
    """`slug` is that of the category, if it has one."""
    alphabet = ALPHABETS[language]
    whole = unicodedata.normalize("NFKC", text).strip()
    name, note = NOTE.sub(" ", whole).strip(), " ".join(NOTE.findall(whole))
    # What follows the comma of "I, Robot" is no note.
    if note and not is_word_like(alphabet.key(name)) and not name.isdigit():
        name, note = whole, ""
    bare, articles = name, []
    while (article := _article(language).match(bare)) and alphabet.key(bare[article.end() :]):
        bare = bare[article.end() :]
        articles.append(alphabet.key(article[0]))
    return Reading(alphabet, slug, whole, name, note, bare, tuple(articles))


def with_and_written_out(grammar: Grammar, text: str) -> str:
    return text.replace("&", f" {next(iter(grammar.and_words), '')} ")


@cache
def article_keys(language: str) -> list[str]:
    return list(map(ALPHABETS[language].key, GRAMMARS[language].articles))


@cache
def _article(language: str) -> re.Pattern[str]:
    longest_first = sorted(GRAMMARS[language].articles, key=len, reverse=True)
    patterns = (
        rf"{article[:-1]}(?:{APOSTROPHE}\s*|\s+)" if article.endswith("'") else rf"{article}\s+"
        for article in longest_first
    )
    return re.compile(rf"\W*(?:{'|'.join(patterns) or '(?!)'})", re.IGNORECASE)
