"""The categories, their names in each language, and those that hosts have had to type."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from wordlists.admin import filters
from wordlists.categories import library
from wordlists.categories.names import NAMES, library_meant, name_key
from wordlists.languages.alphabets import ALPHABETS
from wordlists.models import Category, CategoryName, TypedCategory, Word


class NameForm(forms.ModelForm[CategoryName]):
    language = forms.ChoiceField(label=_("Language"), choices=[("", "—"), *filters.LANGUAGES])

    class Meta:
        widgets = {"also": forms.Textarea({"rows": 2, "cols": 24})}


class NamesInline(admin.StackedInline[CategoryName, Category]):
    model = CategoryName
    form = NameForm
    fields = ["language", "name", "definition", "also"]
    extra = 1


@admin.register(Category)
class CategoryAdmin(admin.ModelAdmin[Category]):
    list_display = ["called", "slug", "defined", "built_in", "words"]
    ordering = ["-name", "slug"]
    search_fields = ["slug"]  # For the box to show. `get_search_results` does the searching.
    inlines = [NamesInline]
    actions = None

    @admin.display(description=pgettext_lazy("of a category", "name"))
    def called(self, category: Category) -> str:
        return category.title.name

    @admin.display(description=_("definition"))
    def defined(self, category: Category) -> str:
        return category.title.definition

    @admin.display(description=_("built in"), boolean=True)
    def built_in(self, category: Category) -> bool:
        return category.is_built_in

    @admin.display(description=_("words"))
    def words(self, category: Category) -> str:
        words = reverse("admin:wordlists_word_changelist", query={"category": category.slug})
        return format_html('<a href="{}">{}</a>', words, _("Show"))

    @admin.display(description=_("comes as"))
    def shipped(self, category: Category) -> str:
        wordings = ((code, NAMES[code].categories.get(category.slug)) for code in ALPHABETS)
        lines = ((code, each.name, each.definition) for code, each in wordings if each)
        return format_html_join("", '<div lang="{}"><b>{}</b>: {}</div>', lines)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Category]:
        library.refresh_names()
        return super().get_queryset(request)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Category], search_term: str
    ) -> tuple[QuerySet[Category], bool]:
        if not search_term.strip():
            return queryset, False
        term = name_key(search_term)
        slugs = {slug for key, slug in Category.slugs_by_name().items() if term in key}
        return queryset.filter(pk__in=slugs), False

    def get_fields(self, request: HttpRequest, obj: Category | None = None) -> list[Any]:
        own = ["name", "slug", "definition"] if not obj or obj.name else ["slug"]
        return [*own, "shipped"] if obj and obj.is_built_in else own

    def get_readonly_fields(self, request: HttpRequest, obj: Category | None = None) -> list[str]:
        return ["slug", "shipped"] if obj else []

    def get_form(self, request: HttpRequest, obj: Category | None = None, *a: Any, **k: Any) -> Any:
        """A curator who had the slug first can clear their name, and so take the library's."""
        form = super().get_form(request, obj, *a, **k)
        for field in form.base_fields.values():
            field.required = not (obj and obj.is_built_in)
        return form

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Category | None = None
    ) -> dict[str, Sequence[str]]:
        return {} if obj else {"slug": ["name"]}

    def save_related(self, *args: Any, **kwargs: Any) -> None:
        super().save_related(*args, **kwargs)
        library.refresh_names()

    def has_delete_permission(self, request: HttpRequest, obj: Category | None = None) -> bool:
        is_needed = obj and (obj.is_built_in or _has_words(obj))
        return super().has_delete_permission(request, obj) and not is_needed


def _has_words(category: Category) -> bool:
    return Word.objects.filter(language__in=ALPHABETS, category=category).exists()


@admin.register(TypedCategory)
class TypedCategoryAdmin(admin.ModelAdmin[TypedCategory]):
    list_display = ["name", "rooms", "language", "next_step"]
    list_display_links = None
    list_filter = [filters.LanguageFilter]
    ordering = ["-rooms", "pk"]

    @admin.display(description=_("category"))
    def next_step(self, typed: TypedCategory) -> str:
        """The library may have it, but for lack of words in that language."""
        slug = Category.slugs_by_name(typed.language).get(name_key(typed.name))
        if slug := slug or library_meant(typed.name, typed.language):
            its_list = {"language": typed.language, "category": slug}
            link, text = reverse("admin:wordlists_word_changelist", query=its_list), slug
        else:
            link = reverse("admin:wordlists_category_add", query={"name": typed.name})
            text = str(_("Add it as a category"))
        return format_html('<a href="{}">{}</a>', link, text)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: TypedCategory | None = None) -> bool:
        return False
