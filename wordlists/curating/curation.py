"""A curator's changes to the lists. Each leaves a mark that upgrades respect."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import Max, QuerySet

from wordlists.categories.catalogue import lists_of
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import storing
from wordlists.lists.shipped import Entry
from wordlists.models import HIGHEST_RANK, Removal, Spelling, Status, Word

# The sources of words that were not shipped.
BY_CURATOR, BY_IMPORT, BY_PLAYERS = "curator", "import", "players"


def holders(language: str, category: str, texts: Iterable[str]) -> QuerySet[Spelling]:
    """The spellings of a list that these texts would clash with."""
    alphabet = ALPHABETS[language]
    keys = set(map(alphabet.key, texts))
    plains = set(map(alphabet.plain, keys))
    return Spelling.objects.filter(
        language=language, category=category, plain__in=plains, key__in=keys
    ).select_related("word")


def holder(language: str, category: str, text: str) -> Spelling | None:
    """The spelling that the category has of this text: its own, or else a part's."""
    own, *parts = (holders(language, its_list, [text]) for its_list in lists_of(category))
    listed = (found.filter(word__status=Status.LISTED).first() for found in parts)
    return own.first() or next(filter(None, listed), None)


def entry_of(word: Word) -> Entry:
    spellings = sorted(word.spellings.all(), key=lambda spelling: spelling.pk)
    aliases = tuple(s.text for s in spellings if s.kind == Spelling.Kind.ALIAS)
    plurals = tuple(s.text for s in spellings if s.kind == Spelling.Kind.PLURAL)
    return Entry(word.text, aliases, plurals, word.rank, word.source)


@transaction.atomic
def save(word: Word, aliases: Sequence[str] = (), plurals: Sequence[str] = ()) -> None:
    """Store a word with exactly these spellings, taking them from any word that has them."""
    alphabet = ALPHABETS[word.language]
    wanted = list(storing.spellings_of(Entry(word.text, tuple(aliases), tuple(plurals))))
    wanted += _take_from_others(word, [text for text, _ in wanted])
    word.key = alphabet.key(word.text)
    word.letter = alphabet.initial_of_key(word.key)
    word.source, word.curated = word.source or BY_CURATOR, True
    word.save()
    _remove(word.spellings.all())
    spellings: dict[str, Spelling] = {}
    for text, kind in wanted:
        key = alphabet.key(text)
        spelling = Spelling(text=text, key=key, plain=alphabet.plain(key), kind=kind)
        spelling.word, spelling.language, spelling.category = word, word.language, word.category_id
        spellings.setdefault(key, spelling)
    Spelling.objects.bulk_create(spellings.values())


def _take_from_others(word: Word, texts: Sequence[str]) -> list[tuple[str, str]]:
    """A word that loses its own spelling is merged in. Gives its other spellings."""
    inherited: list[tuple[str, str]] = []
    for held in holders(word.language, word.category_id, texts):
        if held.word_id == word.pk:
            continue
        if held.kind == Spelling.Kind.MAIN:
            inherited += held.word.spellings.exclude(pk=held.pk).values_list("text", "kind")
            word.rank = word.rank or held.word.rank
            held.word.delete()
        else:
            Word.objects.filter(pk=held.word_id).update(curated=True)
            held.delete()
    return inherited


@transaction.atomic
def delete(word: Word) -> None:
    _remove(word.spellings.all())
    word.delete()


def _remove(spellings: QuerySet[Spelling]) -> None:
    removals = [Removal(language=s.language, category=s.category, key=s.key) for s in spellings]
    Removal.objects.bulk_create(removals, ignore_conflicts=True)
    spellings.delete()


def set_status(words: QuerySet[Word], status: Status) -> int:
    return words.exclude(status=status).update(status=status, curated=True)


def set_status_in(category: str, word: Word, status: Status) -> None:
    """A part's word stays as it is: a penguin that does not fly is still a bird."""
    if word.category_id == category:
        set_status(Word.objects.filter(pk=word.pk), status)
    elif status != word.status:
        entry = entry_of(word)
        taken = holders(word.language, category, [*entry.aliases, *entry.plurals])
        keys = set(taken.values_list("key", flat=True))
        copy = [replace(entry, rank=None)]
        storing.insert(word.language, category, copy, keys, curated=True, status=status)


@transaction.atomic
def unlist(words: QuerySet[Word], category: str = "") -> int:
    """From their own lists or, if they were picked out of a category, from that one."""
    parts = lists_of(category)[1:]
    lent = list(words.filter(category__in=parts))
    changed = set_status(words.exclude(category__in=parts), Status.UNLISTED)
    for word in lent:
        set_status_in(category, word, Status.UNLISTED)
    return changed + len(lent)


def keep_from_bots(words: QuerySet[Word]) -> int:
    return words.filter(rank__isnull=False).update(rank=None, curated=True)


@transaction.atomic
def give_to_bots(words: QuerySet[Word]) -> int:
    """They join the end of their list's everyday tier, as its least familiar words."""
    unranked = Word.objects.filter(pk__in=words.values("pk"), rank__isnull=True)
    changed = 0
    for language, category in set(unranked.values_list("language", "category")):
        its_list = {"language": language, "category": category}
        last = Word.objects.filter(**its_list).aggregate(last=Max("rank"))["last"] or 0
        changed += unranked.filter(**its_list).update(
            rank=min(last + 1, HIGHEST_RANK), curated=True
        )
    return changed
