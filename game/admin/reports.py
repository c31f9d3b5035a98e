from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.admin.base import ActionsOnlyAdmin
from game.admin.players import ban_all
from game.models import PlayerReport

GLIMPSE = 80


class SettledFilter(admin.SimpleListFilter):
    title = _("settled")
    parameter_name = "settled"

    def lookups(self, request: HttpRequest, page: Any) -> list[tuple[str, StrOrPromise]]:
        return [("yes", _("Yes"))]

    def queryset(self, request: HttpRequest, reports: QuerySet[Any]) -> QuerySet[Any]:
        return reports.filter(is_settled=self.value() == "yes")

    def choices(self, changelist: Any) -> Iterator[Any]:
        """Django calls the default "All"."""
        default, *others = super().choices(changelist)
        return iter([{**default, "display": _("No")}, *others])


@admin.register(PlayerReport)
class PlayerReportAdmin(ActionsOnlyAdmin):
    list_display = ["called", "offence", "note", "glimpse", "room", "created_at"]
    list_filter = [SettledFilter, "offence"]
    search_fields = ["name", "room", "accused__name"]
    ordering = ["-created_at"]
    actions = ["ban", "settle"]

    def buttons(self, report: PlayerReport) -> dict[str, StrOrPromise]:
        return {} if report.is_settled else {"ban": _("Ban"), "settle": _("Settle without a ban")}

    @admin.display(description=_("name at the table"), ordering="name")
    def called(self, report: PlayerReport) -> str:
        return str(report)

    @admin.display(description=_("latest answers"))
    def glimpse(self, report: PlayerReport) -> str:
        return Truncator(report.answers).chars(GLIMPSE)

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    @admin.action(description=_("Ban the reported players"), permissions=["ban"])
    def ban(self, request: HttpRequest, reports: QuerySet[PlayerReport]) -> HttpResponse | None:
        return ban_all(
            self, request, (report.accused for report in reports.select_related("accused"))
        )

    @admin.action(description=_("Settle without a ban"), permissions=["change"])
    def settle(self, request: HttpRequest, reports: QuerySet[PlayerReport]) -> None:
        reports.update(is_settled=True)
        self.message_user(request, _("The reports are settled."))
