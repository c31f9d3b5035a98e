"""The two queues of players' feedback, ranked by how many rooms gave it."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from wordlists.admin import filters
from wordlists.curating import feedback
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import loading
from wordlists.models import Feedback, Mention, Report, Status, Suggestion
from wordlists.text import clean_spelling

State = Feedback.State


class StateFilter(admin.SimpleListFilter):
    """Shows what is waiting, unless told otherwise."""

    title, parameter_name = _("state"), "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> filters.Choices:
        self._kind = model_admin.kind
        return list(State.choices)

    def value(self) -> str:
        return super().value() or State.OPEN

    def choices(self, changelist: Any) -> Iterator[Any]:
        _all, *states = super().choices(changelist)
        return iter(states)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == State.OPEN:
            return queryset.filter(feedback.is_waiting(self._kind))
        return queryset.filter(state=self.value())


class QueueAdmin(admin.ModelAdmin[Feedback]):
    kind: str
    list_display = ["text", "rooms", "language", "category", "created_at"]
    list_filter = [StateFilter, filters.LanguageFilter, filters.CategoryFilter]
    fields = ["text", "language", "category", "rooms", "state"]
    search_fields = ["text"]
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    change_form_template = "admin/wordlists/feedback.html"

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["buttons"] = self._buttons(request, context["original"]).items()
        return super().render_change_form(request, context, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: Feedback) -> HttpResponse:
        """The page's buttons act after it is saved, so a mended spelling is what gets approved."""
        if (action := request.POST.get("settle")) is None:
            return super().response_change(request, obj)
        if action in self._buttons(request, obj):
            getattr(self, action)(request, Feedback.objects.filter(pk=obj.pk))
        return self.response_post_save_change(request, obj)

    def _buttons(self, request: HttpRequest, item: Feedback) -> dict[str, Any]:
        """Once it is approved, the word itself is the thing to change."""
        spent = {State.APPROVED: self.actions, State.DISMISSED: ["dismiss"]}.get(State(item.state))
        actions = self.get_actions(request).items()
        return {name: action[2] for name, action in actions if action and name not in (spent or [])}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Feedback]:
        loading.require_each(Feedback.objects.values_list("language", "category").distinct())
        mentions = Mention.objects.filter(feedback=OuterRef("pk")).values("feedback")
        rooms = Subquery(mentions.annotate(rooms=Count("room")).values("rooms"))
        queue = super().get_queryset(request).filter(kind=self.kind)
        return queue.annotate(room_count=rooms).order_by("-room_count", "pk")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Feedback], search_term: str
    ) -> tuple[QuerySet[Feedback], bool]:
        return queryset.filter(filters.spelt_like(search_term)) if search_term else queryset, False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Feedback | None = None) -> bool:
        return False

    def has_curate_permission(self, request: HttpRequest) -> bool:
        changes_words = request.user.has_perms(["wordlists.add_word", "wordlists.change_word"])
        return changes_words and self.has_change_permission(request)

    @admin.display(description=_("rooms"), ordering="room_count")
    def rooms(self, item: Any) -> int:
        return int(item.room_count or 0)

    @admin.action(description=_("Mark as offensive"), permissions=["curate"])
    def mark_offensive(self, request: HttpRequest, items: QuerySet[Feedback]) -> None:
        self._tell(request, feedback.approve(items, Status.OFFENSIVE))

    @admin.action(description=_("Dismiss"), permissions=["change"])
    def dismiss(self, request: HttpRequest, items: QuerySet[Feedback]) -> None:
        self._tell(request, feedback.dismiss(items))

    def _tell(self, request: HttpRequest, count: int) -> None:
        self.message_user(request, ngettext("%d word settled.", "%d words settled.", count) % count)


class SuggestionForm(forms.ModelForm[Feedback]):
    class Meta:
        help_texts = {"text": _("Mend the spelling here before you approve it.")}

    def clean_text(self) -> str:
        return clean_spelling(ALPHABETS[self.instance.language], self.cleaned_data["text"])


@admin.register(Suggestion)
class SuggestionAdmin(QueueAdmin):
    kind = Feedback.Kind.SUGGESTION
    form = SuggestionForm
    readonly_fields = ["language", "category", "rooms", "state"]
    actions = ["approve", "dismiss", "mark_offensive"]

    @admin.action(description=_("Approve: add to the list"), permissions=["curate"])
    def approve(self, request: HttpRequest, items: QuerySet[Feedback]) -> None:
        self._tell(request, feedback.approve(items, Status.LISTED))


@admin.register(Report)
class ReportAdmin(QueueAdmin):
    kind = Feedback.Kind.REPORT
    list_display = ["entry", *QueueAdmin.list_display[1:]]
    list_display_links = None
    readonly_fields = ["text", "language", "category", "rooms", "state"]
    actions = ["approve", "dismiss", "mark_offensive"]

    @admin.display(description=_("word"))
    def entry(self, report: Feedback) -> str:
        found = {"language": report.language, "category": report.category_id, "q": report.text}
        words = reverse("admin:wordlists_word_changelist", query=found)
        return format_html('<a href="{}">{}</a>', words, report.text)

    @admin.action(description=_("Approve: unlist the word"), permissions=["curate"])
    def approve(self, request: HttpRequest, items: QuerySet[Feedback]) -> None:
        self._tell(request, feedback.approve(items, Status.UNLISTED))
