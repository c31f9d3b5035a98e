from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.views.main import SEARCH_VAR
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.http import HttpRequest, QueryDict
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from wordlists.admin import filters
from wordlists.admin.coverage import coverage_view
from wordlists.admin.files import WordFilesMixin
from wordlists.admin.imports import import_view, may_import
from wordlists.admin.word_form import WordForm
from wordlists.categories.catalogue import lists_of
from wordlists.curating import curation
from wordlists.models import Spelling, Status, Word

MOST_LOGGED = 1000


@admin.register(Word)
class WordAdmin(WordFilesMixin, admin.ModelAdmin[Word]):
    form = WordForm
    fields = ["language", "category", "text", "aliases", "plurals", "merge", "rank", "status"]
    list_display = ["text", "also_spelt", "language", "category", "rank", "status", "origin"]
    list_filter = [
        filters.LanguageFilter,
        filters.WordCategoryFilter,
        filters.LetterFilter,
        filters.TierFilter,
        "status",
        filters.SourceFilter,
        "curated",
    ]
    search_fields = ["text"]  # For the box to show. `get_search_results` does the searching.
    search_help_text = _("Finds aliases and plurals too, whatever their case and accents.")
    actions = ["unlist", "mark_offensive", "relist", "give_to_bots", "keep_from_bots"]
    # Each of these would cost another pass over all the words.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_select_related = ()
    sortable_by = ["rank"]
    list_per_page = 50

    def get_urls(self) -> list[URLPattern]:
        views = {"coverage": coverage_view, "import": import_view}
        guarded = {name: self.admin_site.admin_view(partial(v, self)) for name, v in views.items()}
        own = [path(f"{name}/", v, name=f"wordlists_word_{name}") for name, v in guarded.items()]
        return [*own, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"may_import": may_import(self, request)})

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        return super().get_queryset(request).prefetch_related("category", "spellings")

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """The order of the unique index. A search puts the shortest, so the closest, first."""
        by_list = ["language", "category_id", "key"]
        return [Length("key"), *by_list] if request.GET.get(SEARCH_VAR) else by_list

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        if not search_term.strip():
            return queryset, False
        spellings = Spelling.objects.filter(filters.spelt_like(search_term))
        if language := request.GET.get("language"):
            spellings = spellings.filter(language=language)
        if category := request.GET.get("category"):
            spellings = spellings.filter(category__in=lists_of(category))
        return queryset.filter(pk__in=spellings.values("word")), False

    def get_readonly_fields(self, request: HttpRequest, obj: Word | None = None) -> list[str]:
        return ["language", "category", "origin", "curated"] if obj else []

    def get_fields(self, request: HttpRequest, obj: Word | None = None) -> list[Any]:
        return [*self.fields, "origin", "curated"] if obj else self.fields

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """A new word starts out in the list that was being looked at."""
        looked_at = QueryDict(request.GET.get("_changelist_filters", "")).dict()
        return {name: looked_at[name] for name in ("language", "category") if name in looked_at}

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """Unlisting does the work of deleting in bulk, and can be undone."""
        actions = super().get_actions(request)
        return {name: action for name, action in actions.items() if name != "delete_selected"}

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        curation.save(obj, form.cleaned_data["aliases"], form.cleaned_data["plurals"])

    def delete_model(self, request: HttpRequest, obj: Word) -> None:
        curation.delete(obj)

    @admin.display(description=_("also spelt"))
    def also_spelt(self, word: Word) -> str:
        entry = curation.entry_of(word)
        return " | ".join([*entry.aliases, *entry.plurals])

    @admin.display(description=_("source"))
    def origin(self, word: Word) -> str:
        return str(filters.source_names().get(word.source, word.source))

    @admin.action(description=_("Unlist"), permissions=["change"])
    def unlist(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        unlist = partial(curation.unlist, category=request.GET.get("category", ""))
        self._act(request, words, unlist, "status")

    @admin.action(description=_("Mark as offensive"), permissions=["change"])
    def mark_offensive(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        self._act(request, words, partial(curation.set_status, status=Status.OFFENSIVE), "status")

    @admin.action(description=_("List again"), permissions=["change"])
    def relist(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        self._act(request, words, partial(curation.set_status, status=Status.LISTED), "status")

    @admin.action(description=_("Let bots play"), permissions=["change"])
    def give_to_bots(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        self._act(request, words, curation.give_to_bots, "rank")

    @admin.action(description=_("Keep from bots"), permissions=["change"])
    def keep_from_bots(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        self._act(request, words, curation.keep_from_bots, "rank")

    def _act(
        self,
        request: HttpRequest,
        words: QuerySet[Word],
        change: Callable[[QuerySet[Word]], int],
        field: str,
    ) -> None:
        logged = words.prefetch_related(None)[:MOST_LOGGED]
        assert request.user.pk
        LogEntry.objects.log_actions(
            request.user.pk, logged, CHANGE, [{"changed": {"fields": [field]}}]
        )
        count = change(words)
        self.message_user(request, ngettext("%d word changed.", "%d words changed.", count) % count)
