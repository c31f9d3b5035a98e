from collections.abc import Sequence

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from wordlists.alphabets import ALPHABETS
from wordlists.models import Category, Word


@admin.register(Category)
class CategoryAdmin(admin.ModelAdmin[Category]):
    list_display = ["name", "slug", "definition", "built_in", "words"]
    fields = ["name", "slug", "definition"]
    ordering = ["name"]
    actions = None

    @admin.display(description=_("built in"), boolean=True)
    def built_in(self, category: Category) -> bool:
        return category.is_built_in

    @admin.display(description=_("words"))
    def words(self, category: Category) -> str:
        words = reverse("admin:wordlists_word_changelist", query={"category": category.slug})
        return format_html('<a href="{}">{}</a>', words, _("Show"))

    def get_readonly_fields(self, request: HttpRequest, obj: Category | None = None) -> list[str]:
        return ["slug"] if obj else []

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Category | None = None
    ) -> dict[str, Sequence[str]]:
        return {} if obj else {"slug": ["name"]}

    def has_change_permission(self, request: HttpRequest, obj: Category | None = None) -> bool:
        """A built-in category's name and definition come from the code, in every language."""
        return super().has_change_permission(request, obj) and not (obj and obj.is_built_in)

    def has_delete_permission(self, request: HttpRequest, obj: Category | None = None) -> bool:
        is_needed = obj and (obj.is_built_in or _has_words(obj))
        return super().has_delete_permission(request, obj) and not is_needed


def _has_words(category: Category) -> bool:
    return Word.objects.filter(language__in=ALPHABETS, category=category).exists()
