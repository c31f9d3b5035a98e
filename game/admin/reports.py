from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from game.admin.base import ActionsOnlyAdmin
from game.admin.players import ban_all
from game.models import PlayerReport

GLIMPSE = 80


@admin.register(PlayerReport)
class PlayerReportAdmin(ActionsOnlyAdmin):
    list_display = ["name", "offence", "note", "glimpse", "room", "created_at", "is_settled"]
    list_filter = ["is_settled", "offence"]
    search_fields = ["name", "room", "accused__name"]
    ordering = ["is_settled", "-created_at"]
    actions = ["ban", "settle"]

    @admin.display(description=_("latest answers"))
    def glimpse(self, report: PlayerReport) -> str:
        return Truncator(report.answers).chars(GLIMPSE)

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    @admin.action(description=_("Ban the reported players"), permissions=["ban"])
    def ban(self, request: HttpRequest, reports: QuerySet[PlayerReport]) -> None:
        ban_all(self, request, (report.accused for report in reports.select_related("accused")))

    @admin.action(description=_("Settle without a ban"), permissions=["change"])
    def settle(self, request: HttpRequest, reports: QuerySet[PlayerReport]) -> None:
        reports.update(is_settled=True)
        self.message_user(request, _("The reports are settled."))
