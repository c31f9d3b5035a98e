"""The lists. A list is the words of one language and one category."""

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from wordlists.categories import CATEGORIES
from wordlists.category_names import built_in_names, name_key
from wordlists.text import KEY_LENGTH, SPELLING_LENGTH, WORD_LENGTH

HIGHEST_RANK = 1_000_000


class Category(models.Model):
    slug = models.SlugField(
        _("slug"), primary_key=True, help_text=_("Its name in files and commands, such as pet.")
    )
    name = models.CharField(pgettext_lazy("of a category", "name"), max_length=30)
    definition = models.CharField(
        _("definition"), max_length=80, help_text=_("One line that tells players what counts.")
    )

    class Meta:
        verbose_name = _("category")
        verbose_name_plural = _("categories")

    def __str__(self) -> str:
        return str(CATEGORIES[self.slug].name) if self.is_built_in else self.name

    @property
    def is_built_in(self) -> bool:
        return self.slug in CATEGORIES

    @classmethod
    def slugs_by_name(cls, language: str = "", but: str = "") -> dict[str, str]:
        """Each category by the key of everything that a host or a file may call it."""
        rows = cls.objects.exclude(slug=but).values_list("slug", "name")
        curated = {name_key(name): slug for slug, name in rows}
        return {name_key(slug): slug for slug, _name in rows} | curated | built_in_names(language)

    def clean(self) -> None:
        """A host who types a name must get the one list that has it."""
        is_new = self._state.adding
        taken, errors = self.slugs_by_name(but="" if is_new else self.slug), {}
        for field in ("name", "slug") if is_new else ("name",):
            text = getattr(self, field)
            if (other := taken.get(name_key(text))) and (is_new or other != self.slug):
                problem = _("“%(text)s” already means the category “%(other)s”. Choose another.")
                errors[field] = problem % {"text": text, "other": other}
        if errors:
            raise ValidationError(errors)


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
                fields=["language", "category", "plain", "key"], name="one_word_a_spelling"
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
