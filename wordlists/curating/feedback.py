"""How the lists learn from play: tables suggest and report words, and curators decide."""

from collections.abc import Collection, Iterable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from wordlists.answers.reading import Reading, read
from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.names import gist
from wordlists.curating import curation
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import loading
from wordlists.models import (
    Category,
    Feedback,
    Mention,
    Removal,
    Spelling,
    Status,
    TypedCategory,
    Word,
)
from wordlists.text import KEY_LENGTH, clean_spelling

Kind, State = Feedback.Kind, Feedback.State
WHOLES = [slug for slug, category in CATEGORIES.items() if category.parts]


def suggest(language: str, room: int, answers: Iterable[tuple[str, str]]) -> None:
    """Note each (category, text) as an unlisted answer that the people in a room accepted."""
    alphabet = ALPHABETS[language]
    words = (
        (category, _as_a_list_has_it(read(language, text, category))) for category, text in answers
    )
    texts = {
        (category, alphabet.key(text)): text for category, text in words if _fits(language, text)
    }
    refused = _refused(language, texts)
    _mention(
        Kind.SUGGESTION, language, room, {at: t for at, t in texts.items() if at not in refused}
    )


def _as_a_list_has_it(reading: Reading) -> str:
    return reading.bare if reading.is_common else reading.name


def marked_offensive(language: str, texts: Collection[str]) -> set[str]:
    """Those that spell a word which a curator has marked as offensive."""
    nowhere = {("", ALPHABETS[language].key(text)): text for text in texts}
    refused = {key for _, key in _refused(language, nowhere)}
    return {text for text in texts if ALPHABETS[language].key(text) in refused}


def _refused(language: str, texts: dict[tuple[str, str], str]) -> set[tuple[str, str]]:
    """Those that spell a word that is unlisted in their category, or offensive in any."""
    alphabet = ALPHABETS[language]
    spellings = Spelling.objects.filter(
        language=language,
        category__in=Category.objects.values("pk"),  # So that the index can be used.
        plain__in={alphabet.plain(key) for _, key in texts},
    ).exclude(word__status=Status.LISTED)
    return {
        (category, key)
        for spelling in spellings.select_related("word")
        for (category, key), text in texts.items()
        if spelling.category == category or spelling.word.status == Status.OFFENSIVE
        if spelling.key == key
        or (spelling.plain == alphabet.plain(key) and alphabet.is_typed_plain(text))
    }


def report(language: str, room: int, category: str, key: str) -> None:
    """Note that someone in a room thinks that the entry with this key is wrongly listed."""
    loading.require(language, [category])
    # By any spelling, since the entry may have been joined to another since it was played.
    if held := curation.holder(language, category, key):
        _mention(Kind.REPORT, language, room, {(category, held.word.key): held.word.text})


def _fits(language: str, text: str) -> bool:
    try:
        return bool(clean_spelling(ALPHABETS[language], text))
    except ValidationError:
        return False


def _mention(kind: str, language: str, room: int, texts: dict[tuple[str, str], str]) -> None:
    known = set(
        Category.objects.filter(slug__in={c for c, _ in texts}).values_list("pk", flat=True)
    )
    plain = ALPHABETS[language].plain
    # In one order for all rooms, so that two of them cannot deadlock over the same words.
    rows = [
        Feedback(
            kind=kind, language=language, category_id=category, text=text, key=key, plain=plain(key)
        )
        for (category, key), text in sorted(texts.items())
        if category in known
    ]
    Feedback.objects.bulk_create(rows, ignore_conflicts=True)
    stored = Feedback.objects.filter(
        kind=kind, language=language, category__in=known, key__in={key for _, key in texts}
    ).values_list("pk", "category", "key")
    mentions = [Mention(feedback_id=pk, room=room) for pk, *at in stored if tuple(at) in texts]
    Mention.objects.bulk_create(mentions, ignore_conflicts=True)


def is_waiting(kind: str) -> Q:
    """Open, and not overtaken by a change that was made to the list in some other way."""
    same = {field: OuterRef(field) for field in ("language", "category", "key")}
    spelt = Spelling.objects.filter(plain=OuterRef("plain"), **same)
    is_listed = Exists(spelt.filter(word__status=Status.LISTED))
    is_a_parts = Q(~Exists(spelt), ~Exists(Removal.objects.filter(**same)), category__in=WHOLES)
    return Q(state=State.OPEN) & Q(
        is_listed | is_a_parts if kind == Kind.REPORT else ~Exists(spelt)
    )


@transaction.atomic
def approve(items: QuerySet[Feedback], status: Status) -> int:
    """Give each item's word that status. A suggested word joins the list if it is not there."""
    settled = list(items)
    for item in settled:
        if held := curation.holder(item.language, item.category_id, item.text):
            curation.set_status_in(item.category_id, held.word, status)
        elif item.kind == Kind.SUGGESTION:
            word = Word(language=item.language, category_id=item.category_id, text=item.text)
            word.status, word.source = status, curation.BY_PLAYERS
            curation.save(word)
        is_refused = item.kind == Kind.SUGGESTION and status != Status.LISTED
        item.state = State.DISMISSED if is_refused else State.APPROVED
        item.save(update_fields=["state"])
    return len(settled)


def dismiss(items: QuerySet[Feedback]) -> int:
    """They stay out of the queue, however many more rooms mention them."""
    return Feedback.objects.filter(pk__in=items.values("pk")).update(state=State.DISMISSED)


def count_typed(language: str, names: Iterable[str]) -> None:
    """One more room has played these categories, for which there is no list."""
    keyed = sorted({gist(name, language)[:KEY_LENGTH]: name for name in names}.items())
    rows = [TypedCategory(language=language, key=key, name=name) for key, name in keyed]
    TypedCategory.objects.bulk_create(rows, ignore_conflicts=True)
    # One by one and in order, so that two rooms cannot deadlock.
    for key, _name in keyed:
        TypedCategory.objects.filter(language=language, key=key).update(rooms=F("rooms") + 1)
