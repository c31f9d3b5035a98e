from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django_stubs_ext import StrOrPromise


class ActionsOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows that the game writes. Staff change them only by actions, which tell open sockets."""

    change_form_template = "admin/game/row.html"

    def buttons(self, row: Any) -> dict[str, StrOrPromise]:
        """The actions that a row's own page offers, with their labels."""
        return {}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        allowed, offered = self.get_actions(request), self.buttons(context["original"])
        context["buttons"] = [each for each in offered.items() if each[0] in allowed]
        return super().render_change_form(request, context, *args, **kwargs)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Django's title, "Select a … to change", is untrue here, and ungrammatical in Russian."""
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
