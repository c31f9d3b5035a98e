"""The categories that words can be filed under, and what curators call them."""

from collections.abc import Iterable, Mapping

from django.core.exceptions import ValidationError
from django.db import connection, models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.names import (
    ANY_LANGUAGE,
    Title,
    Wording,
    library_meant,
    library_names,
    name_key,
)
from wordlists.languages.alphabets import ENGLISH
from wordlists.text import CATEGORY_LENGTH, KEY_LENGTH, split_lines

DEFINITION_LENGTH = 80

# Every page and socket asks, and the ORM would take longer to build it than it takes to run.
CURATED_WORDINGS = """
    SELECT slug, %s, name, definition, '' FROM wordlists_category WHERE name <> ''
    UNION ALL SELECT category_id, language, name, definition, "also" FROM wordlists_categoryname
"""


class Category(models.Model):
    """One of the library's has a name here only if a curator had its slug first."""

    slug = models.SlugField(
        _("slug"),
        primary_key=True,
        help_text=_("Its name in files and commands, such as local-bird."),
    )
    name = models.CharField(pgettext_lazy("of a category", "name"), max_length=CATEGORY_LENGTH)
    definition = models.CharField(
        _("definition"),
        max_length=DEFINITION_LENGTH,
        help_text=_("One line that tells players what counts."),
    )

    class Meta:
        ordering = ["slug"]
        verbose_name = _("category")
        verbose_name_plural = _("categories")

    def __str__(self) -> str:
        return self.title.name

    @property
    def title(self) -> Title:
        return Title(self.slug, Wording(self.name, self.definition) if self.name else None)

    @property
    def is_built_in(self) -> bool:
        return self.slug in CATEGORIES

    @classmethod
    def curated_wordings(cls) -> dict[tuple[str, str], Wording]:
        """By slug and language."""
        with connection.cursor() as cursor:
            cursor.execute(CURATED_WORDINGS, [ANY_LANGUAGE])
            return {
                (slug, language): Wording(name, definition, tuple(split_lines(also)))
                for slug, language, name, definition, also in cursor.fetchall()
            }

    @classmethod
    def slugs_by_name(cls, language: str = ANY_LANGUAGE) -> dict[str, str]:
        """Each category by the key of everything that a host or a file may call it."""
        curated = {
            name_key(name): slug
            for (slug, _language), wording in cls.curated_wordings().items()
            for name in (wording.name, *wording.also)
        }
        slugs = {name_key(slug): slug for slug in cls.objects.values_list("slug", flat=True)}
        return {**slugs, **library_names(language), **curated}

    def clean(self) -> None:
        if self._state.adding:
            _require_unused({"name": [self.name], "slug": [self.slug]}, own="")
        elif self.name:
            _require_unused({"name": [self.name]}, own=self.slug)


class CategoryName(models.Model):
    """What a category is called in one language, in place of what it came with."""

    category = models.ForeignKey(Category, models.CASCADE, related_name="names", db_index=False)
    language = models.CharField(_("language"), max_length=8)
    name = models.CharField(pgettext_lazy("of a category", "name"), max_length=CATEGORY_LENGTH)
    definition = models.CharField(_("definition"), max_length=DEFINITION_LENGTH)
    also = models.TextField(
        _("other names"),
        max_length=1000,
        blank=True,
        help_text=_("What else hosts may type for it, one to a line."),
    )

    class Meta:
        verbose_name = _("name in a language")
        verbose_name_plural = _("names in each language")
        constraints = [
            models.UniqueConstraint(fields=["category", "language"], name="one_name_a_language")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def wording(self) -> Wording:
        return Wording(self.name, self.definition, tuple(split_lines(self.also)))

    def clean(self) -> None:
        names = {"name": [self.name], "also": self.wording.also}
        _require_unused(names, own=self.category_id, language=self.language)


def _require_unused(
    fields: Mapping[str, Iterable[str]], own: str, language: str = ANY_LANGUAGE
) -> None:
    """A host who types a name must get the one list that has it."""
    taken, errors = Category.slugs_by_name(language), {}
    for field, texts in fields.items():
        for text in texts:
            other = taken.get(name_key(text)) or library_meant(text, language or ENGLISH.language)
            if other not in ("", own):
                problem = _("“%(text)s” already means the category “%(other)s”. Choose another.")
                errors[field] = problem % {"text": text, "other": other}
    if errors:
        raise ValidationError(errors)


class TypedCategory(models.Model):
    """A category that hosts have played though there is no list for it."""

    language = models.CharField(_("language"), max_length=8)
    name = models.CharField(pgettext_lazy("of a category", "name"), max_length=CATEGORY_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH)
    rooms = models.PositiveIntegerField(_("rooms"), default=0)

    class Meta:
        verbose_name = _("typed category")
        verbose_name_plural = _("typed categories")
        constraints = [models.UniqueConstraint(fields=["language", "key"], name="one_typed_a_name")]

    def __str__(self) -> str:
        return self.name
