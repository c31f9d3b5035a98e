import time
from collections.abc import Iterable

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.models import Player
from game.admin.base import ActionsOnlyAdmin
from game.live import moderation, rooms


def ban_all(page: ActionsOnlyAdmin, request: HttpRequest, players: Iterable[Player]) -> None:
    banned = set(players)
    for player in banned:
        moderation.ban(player.pk, time.time())
        page.log_change(request, player, "Banned")
    count = len(banned)
    news = ngettext("%(count)d player was banned.", "%(count)d players were banned.", count)
    page.message_user(request, news % {"count": count})


@admin.register(Player)
class PlayerAdmin(ActionsOnlyAdmin):
    list_display = ["name", "user", "report_count", "seen_at", "banned_at"]
    list_filter = [("banned_at", admin.EmptyFieldListFilter), ("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    search_fields = ["name", "user__username"]
    fields = ["name", "user", "open_rooms", "report_count", "created_at", "seen_at", "banned_at"]
    ordering = ["-pk"]
    actions = ["ban", "lift_ban"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.annotate(times_reported=Count("reports")).order_by("-pk")

    @admin.display(description=_("times reported"), ordering="times_reported")
    def report_count(self, player: Player) -> int:
        return int(vars(player)["times_reported"])

    @admin.display(description=_("live rooms"))
    def open_rooms(self, player: Player) -> str:
        return ", ".join(rooms.visited_by(player.pk).values_list("code", flat=True))

    @admin.action(description=_("Ban the selected players"), permissions=["change"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        ban_all(self, request, players)

    @admin.action(description=_("Lift the ban on the selected players"), permissions=["change"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players.exclude(banned_at=None):
            player.banned_at = None
            player.save(update_fields=["banned_at"])
            self.log_change(request, player, "Ban lifted")
        self.message_user(request, _("They may play again."))
