"""Finding words. No filter reads its choices from the words, as that would scan them all."""

import unicodedata
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from wordlists.categories import library
from wordlists.curating import curation
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.credits import sources
from wordlists.models import Category, Word
from wordlists.text import KEY_LENGTH

Choices = list[tuple[str, Any]]
LANGUAGES: Choices = [(code, alphabet.name) for code, alphabet in ALPHABETS.items()]
SHORTEST_FRAGMENT = 3


def spelt_like(term: str) -> Q:
    """Rows whose `plain` holds the term. One or two letters must begin it, or most rows would."""
    found = Q(pk__in=[])
    for plain in {a.plain(a.key(term[:KEY_LENGTH])) for a in ALPHABETS.values()} - {""}:
        is_fragment = len(unicodedata.normalize("NFD", plain)) >= SHORTEST_FRAGMENT
        found |= Q(plain__contains=plain) if is_fragment else Q(plain__startswith=plain)
    return found


class ColumnFilter(admin.SimpleListFilter):
    """Keeps the rows whose column, named by `parameter_name`, has the chosen value."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        return queryset.filter(**{str(self.parameter_name): value}) if value else queryset


class LanguageFilter(ColumnFilter):
    title, parameter_name = _("language"), "language"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return LANGUAGES


class CategoryFilter(ColumnFilter):
    title, parameter_name = _("category"), "category"
    template = "admin/wordlists/category_filter.html"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return category_choices()


class WordCategoryFilter(CategoryFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        slug = self.value()
        return queryset.filter(Word.belongs_to(slug)) if slug else queryset


class LetterFilter(ColumnFilter):
    title, parameter_name = _("letter"), "letter"
    template = "admin/wordlists/letter_filter.html"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        chosen = ALPHABETS.get(request.GET.get("language", ""))
        letters = "".join(a.letters for a in ([chosen] if chosen else ALPHABETS.values()))
        return [(letter, letter) for letter in dict.fromkeys(letters)]


class SourceFilter(ColumnFilter):
    title, parameter_name = _("source"), "source"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return list(source_names().items())


class TierFilter(admin.SimpleListFilter):
    title, parameter_name = _("tier"), "tier"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [("everyday", _("Everyday: bots play it")), ("wide", _("Wide: accepted only"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        tier = self.value()
        return queryset.filter(rank__isnull=tier == "wide") if tier else queryset


def category_choices() -> Choices:
    library.refresh_names()
    return [(category.slug, category) for category in sorted(Category.objects.all(), key=str)]


def source_names() -> dict[str, Any]:
    shipped = {slug: source.name for slug, source in sources().items() if source.entries}
    return shipped | {
        curation.BY_CURATOR: _("Added by a curator"),
        curation.BY_IMPORT: _("Imported"),
        curation.BY_PLAYERS: _("Suggested by players"),
    }
