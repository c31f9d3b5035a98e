"""What a category takes from its parts, and how its own list must differ from theirs."""

from collections.abc import Callable, Iterable, Sequence

from wordlists.builder.drafts import Draft, Drafts
from wordlists.builder.sieve import WORD_BREAK
from wordlists.lists.shipped import Entry

Key = Callable[[str], str]


def add_lent(drafts: Drafts, entry: Entry, *, is_of_names: bool) -> None:
    """A short form may be another word here: under Animal, a peacock is no peacock butterfly."""
    spellings = [text for text in (entry.word, *entry.aliases) if drafts.sieve.allows(text)]
    free = [text for text in spellings if not drafts.owner(text)]
    if held := next((text for text in spellings if text not in free), None):
        owner = drafts.owner(held)
        assert owner
        apart = _longer_or_shorter(held, free)
        if is_of_names:
            # A lone Bale is whichever one the list knows, but Gareth is not Christian.
            is_another = _longer_or_shorter(held, _spellings(owner))
            apart = (
                free if is_another and any(_longer_or_shorter(t, free) for t in spellings) else []
            )
        drafts.add_aliases(owner, (text for text in free if text not in apart))
        free = apart
    if free:
        drafts.add(free[0], free[1:], entry.source)


def _spellings(draft: Draft) -> list[str]:
    return [draft.word, *draft.aliases]


def _longer_or_shorter(text: str, others: Iterable[str]) -> list[str]:
    words = _words(text)
    return [other for other in others if _words(other) < words or _words(other) > words]


def _words(text: str) -> set[str]:
    return set(WORD_BREAK.split(text.lower()))


def own_entries(whole: Sequence[Entry], lent: Sequence[Entry], key: Key) -> list[Entry]:
    """Leaves out those that the game will find just so in a part, the first that has a spelling."""
    heads: dict[str, str] = {}
    for entry in lent:
        for text in (entry.word, *entry.aliases, *entry.plurals):
            heads.setdefault(key(text), entry.word)

    def is_lent(entry: Entry) -> bool:
        return all(heads.get(key(t)) == entry.word for t in (entry.word, *entry.aliases))

    return [entry for entry in whole if entry.rank or not is_lent(entry)]


def kept_out(whole: Sequence[Entry], lent: Sequence[Entry], key: Key) -> list[str]:
    """The keys of the parts' spellings that the whole refused, and of their plurals."""
    held = {key(text) for e in whole for text in (e.word, *e.aliases, *e.plurals)}
    refused = (e for e in lent if not held.issuperset(map(key, (e.word, *e.aliases))))
    return sorted({key(t) for e in refused for t in (e.word, *e.aliases, *e.plurals)} - held)
