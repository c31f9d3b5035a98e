"""The lists. A list is the words of one language and one category."""

from typing import Any

from django.db import models
from django.db.models import Min, Q, Subquery, Value
from django.db.models.functions import Concat
from django.db.models.lookups import In
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from wordlists.categories.catalogue import lists_of
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import kept_out
from wordlists.models.categories import Category
from wordlists.text import KEY_LENGTH, SPELLING_LENGTH, WORD_LENGTH

HIGHEST_RANK = 1_000_000


class Status(models.TextChoices):
    LISTED = "listed", pgettext_lazy("word status", "Listed")
    UNLISTED = "unlisted", pgettext_lazy("word status", "Unlisted")
    OFFENSIVE = "offensive", pgettext_lazy("word status", "Offensive")


class Word(models.Model):
    """An entry of a list."""

    language = models.CharField(_("language"), max_length=8)
    # PostgreSQL would check a constraint for each of the rows of a first start.
    category = models.ForeignKey(
        Category,
        models.PROTECT,
        verbose_name=_("category"),
        db_column="category",
        db_index=False,
        db_constraint=False,
    )
    text = models.CharField(_("word"), max_length=WORD_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH)
    letter = models.CharField(_("letter"), max_length=1)
    rank = models.PositiveIntegerField(
        _("rank"),
        null=True,
        blank=True,
        help_text=_("Bots play only words with a rank. 1 is the most familiar."),
    )
    status = models.CharField(
        _("status"),
        max_length=12,
        choices=Status,
        default=Status.LISTED,
        help_text=_(
            "An unlisted word goes to the vote and is not suggested again. "
            "An offensive one is not suggested in any category."
        ),
    )
    source = models.CharField(_("source"), max_length=40)
    curated = models.BooleanField(
        _("curated"), default=False, help_text=_("Upgrades leave a curated word as it is.")
    )

    class Meta:
        verbose_name = _("word")
        verbose_name_plural = _("words")
        constraints = [
            models.UniqueConstraint(fields=["language", "category", "key"], name="one_word_a_key")
        ]
        indexes = [
            models.Index(
                fields=["language", "letter", "category", "rank"],
                condition=models.Q(rank__isnull=False),
                name="everyday_words",
            ),
            models.Index(
                fields=["language", "key"], condition=models.Q(curated=True), name="curated_words"
            ),
        ]

    def __str__(self) -> str:
        return self.text

    @classmethod
    def belongs_to(cls, slug: str) -> Q:
        """A category's own words, and once each those that it takes from its parts."""
        if not (parts := lists_of(slug)[1:]):
            return Q(category=slug)
        listed = Q(category__in=parts, status=Status.LISTED)
        everywhere = cls.objects.filter(language__in=ALPHABETS)  # So that the index can be used.
        once = everywhere.filter(listed).values("language", "key").annotate(first=Min("pk"))
        overruled = [
            _has_key_of(everywhere.filter(category=slug)),
            *(Q(language=code, key__in=kept_out(code, slug)) for code in ALPHABETS),
        ]
        for whole in (whole for whole in lists_of(slug) if lists_of(whole)[1:]):
            unlisted = cls.objects.filter(category=whole, curated=True).exclude(
                status=Status.LISTED
            )
            is_refused = _has_key_of(unlisted) | _has_key_of(Removal.objects.filter(category=whole))
            overruled.append(Q(category__in=lists_of(whole)[1:]) & is_refused)
        is_lent = Q(*(~each for each in overruled), pk__in=once.values("first"))
        return Q(category__in=lists_of(slug)) & (Q(category=slug) | is_lent)


def _has_key_of(rows: models.QuerySet[Any]) -> Q:
    """As one set, since PostgreSQL would take seconds to ask for each word in turn."""
    pair = Concat("language", Value(" "), "key")
    return Q(In(pair, Subquery(rows.values_list(pair))))


class Spelling(models.Model):
    """A way to write a word. Its list is repeated here so that one index finds any answer."""

    class Kind(models.TextChoices):
        MAIN = "main"
        ALIAS = "alias"
        PLURAL = "plural"

    # No constraint, for the same reason as a word's category.
    word = models.ForeignKey(Word, models.CASCADE, related_name="spellings", db_constraint=False)
    language = models.CharField(max_length=8)
    category = models.SlugField(db_index=False)
    text = models.CharField(max_length=SPELLING_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH)
    plain = models.CharField(max_length=KEY_LENGTH, help_text="The key on a plain keyboard.")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            # `plain` follows from `key`. It is here so that the same index serves the look-up.
            models.UniqueConstraint(
                fields=["language", "category", "plain", "key"],
                opclasses=["text_pattern_ops"] * 4,
                name="one_word_a_spelling",
            )
        ]

    def __str__(self) -> str:
        return self.text


class Removal(models.Model):
    """A spelling that a curator took out of a list, and that no upgrade may put back."""

    language = models.CharField(max_length=8)
    category = models.SlugField(db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "category", "key"], name="removed_once")
        ]

    def __str__(self) -> str:
        return self.key


class LoadedList(models.Model):
    """Which edition of a shipped list is in the database."""

    language = models.CharField(max_length=8)
    category = models.SlugField(db_index=False)
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "category"], name="one_edition_a_list")
        ]

    def __str__(self) -> str:
        return f"{self.language}/{self.category}"
