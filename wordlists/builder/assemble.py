"""Merge written and sourced words into one list in which every key leads to one entry."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordlists.builder.drafts import Draft, Drafts
from wordlists.builder.lending import add_lent
from wordlists.builder.output import COPYLEFT_SOURCES
from wordlists.builder.written import InputError, Written
from wordlists.languages.alphabets import Alphabet
from wordlists.lists.shipped import Entry

WRITTEN_SOURCE = "model"

Forms = Callable[[str], Iterable[str]]


def no_forms(word: str) -> Iterable[str]:
    return ()


@dataclass(frozen=True)
class Rules:
    plurals: Forms = no_forms
    variants: Forms = no_forms
    """Aliases made by rule, which give way to any entry that is spelled so."""
    is_of_names: bool = False
    """Among names, Munoz after Muñoz is a misspelling. Among nouns, cana is a word."""
    joins_readings: bool = False
    """Whether words that the game reads as the same answer are one entry."""


@dataclass(frozen=True)
class Assembled:
    entries: list[Entry]
    warnings: list[str]
    kept_out: Sequence[str] = ()
    """Keys that the category does not take from its parts."""


def assemble(
    alphabet: Alphabet,
    written: Written,
    sourced: Sequence[Entry],
    rules: Rules,
    lent: Sequence[Entry] = (),
) -> Assembled:
    """`lent` are the entries of its parts, which come last and never join two of its own."""
    drafts = Drafts(alphabet, written, rules.joins_readings)
    _add_written(drafts, written)
    warnings = list(_warnings(drafts, written))
    kept = _without_plurals(sourced, drafts, rules.plurals)
    for entry in _without_plain_twins(kept, drafts, alphabet) if rules.is_of_names else kept:
        own_plurals = set(rules.plurals(entry.word))
        drafts.add(entry.word, (a for a in entry.aliases if a not in own_plurals), entry.source)
    _add_forms(drafts, rules)
    if lent:
        for entry in _without_plain_twins(lent, drafts, alphabet) if rules.is_of_names else lent:
            add_lent(drafts, entry, is_of_names=rules.is_of_names)
        _add_forms(drafts, rules)
    return Assembled(_entries(drafts, written), warnings)


def _add_forms(drafts: Drafts, rules: Rules) -> None:
    for draft in drafts.all:
        drafts.add_aliases(draft, _forms(draft, rules.variants))
    for draft in drafts.all:
        drafts.add_plurals(draft, _forms(draft, rules.plurals))


def _add_written(drafts: Drafts, written: Written) -> None:
    everyday = [word for word, *_ in written.everyday]
    if refused := [word for word in everyday if not drafts.sieve.allows(word)]:
        raise InputError(f"everyday words that are blocked or malformed: {', '.join(refused)}")
    # Before any alias, so that no item can make one entry of two everyday words.
    for word in everyday:
        drafts.start(word, WRITTEN_SOURCE)
    # Items with aliases go first, or an alias that is also written alone would stay apart.
    items = sorted([*written.everyday, *written.additions], key=lambda item: len(item) == 1)
    for word, *aliases in items:
        drafts.add(word, aliases, WRITTEN_SOURCE)


def _warnings(drafts: Drafts, written: Written) -> Iterator[str]:
    everyday = {drafts.owner(word) for word, *_ in written.everyday}
    for item in [*written.everyday, *written.additions]:
        if len(everyday.intersection(map(drafts.owner, item))) > 1:
            yield f"kept apart, as each is an everyday word: {'|'.join(item)}"
        yield from (f"malformed: {text}" for text in item if not drafts.sieve.is_well_formed(text))


def _without_plurals(sourced: Sequence[Entry], drafts: Drafts, plurals: Forms) -> Iterator[Entry]:
    """Keep a singular and its plural from being two entries, unless both were written."""
    words = [entry.word for entry in sourced]
    words += [text for draft in drafts.all for text in [draft.word, *draft.aliases]]
    plural_keys = {drafts.key(form) for word in words for form in plurals(word)}
    for entry in sourced:
        owners = (drafts.owner(form) for form in plurals(entry.word))
        written_plural = next((d for d in owners if d and d.source == WRITTEN_SOURCE), None)
        if written_plural and entry.source not in COPYLEFT_SOURCES:
            # WordNet has "jean" where people say "jeans".
            drafts.add_aliases(written_plural, [entry.word, *entry.aliases])
        elif drafts.key(entry.word) not in plural_keys:
            yield entry
        elif entry.aliases:
            yield Entry(entry.aliases[0], entry.aliases[1:], source=entry.source)


def _without_plain_twins(
    sourced: Iterable[Entry], drafts: Drafts, alphabet: Alphabet
) -> Iterator[Entry]:
    """The game reads Gulsen as Gülşen, but only while Gulsen is not listed itself."""
    twins: set[str] = set()

    def note(spellings: Iterable[str]) -> None:
        keys = map(drafts.key, spellings)
        twins.update(alphabet.plain(key) for key in keys if alphabet.plain(key) != key)

    note(text for draft in drafts.all for text in [draft.word, *draft.aliases])
    for entry in sourced:
        if drafts.key(entry.word) not in twins:
            note([entry.word, *entry.aliases])
            aliases = tuple(text for text in entry.aliases if drafts.key(text) not in twins)
            yield Entry(entry.word, aliases, source=entry.source)


def _forms(draft: Draft, forms: Forms) -> list[str]:
    return [form for text in [draft.word, *draft.aliases] for form in forms(text)]


def _entries(drafts: Drafts, written: Written) -> list[Entry]:
    ranked = dict.fromkeys(drafts.owner(word) for word, *_ in written.everyday)
    ranks = {draft: rank for rank, draft in enumerate(ranked, start=1)}
    return [
        Entry(d.word, tuple(d.aliases), tuple(d.plurals), ranks.get(d), d.source)
        for d in sorted(drafts.all, key=lambda draft: drafts.key(draft.word))
    ]
