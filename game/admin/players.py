import time
from collections.abc import Iterable

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from game.admin.base import ActionsOnlyAdmin
from game.live import rooms
from game.live.players import moderation


def ban_all(
    page: ActionsOnlyAdmin, request: HttpRequest, players: Iterable[Player]
) -> HttpResponse | None:
    """Ban the players, after a confirmation page that names everyone whom the ban will reach."""
    caught = {player: moderation.later_guests(player.pk) for player in players}
    if "confirmed" not in request.POST:
        context = page.admin_site.each_context(request) | {
            "title": _("Ban these players?"),
            "opts": page.opts,
            "caught": caught.items(),
            "selected": request.POST.getlist(ACTION_CHECKBOX_NAME),
            "select_across": request.POST.get("select_across", "0"),
        }
        return TemplateResponse(request, "admin/game/ban.html", context)
    for player in caught:
        moderation.ban(player.pk, time.time())
        page.log_change(request, player, "Banned")
    names = [str(each) for player, later in caught.items() for each in (player, *later)]
    page.message_user(request, _("Banned: %(names)s.") % {"names": ", ".join(names)})
    return None


@admin.register(Player)
class PlayerAdmin(ActionsOnlyAdmin):
    list_display = ["called", "user", "report_count", "seen_at", "banned_at"]
    list_filter = [("banned_at", admin.EmptyFieldListFilter), ("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    search_fields = ["name", "user__username"]
    fields = [
        "called",
        "user",
        "open_rooms",
        "report_count",
        "created_at",
        "seen_at",
        "banned_at",
        "banned_with",
    ]
    ordering = ["-pk"]
    actions = ["ban", "lift_ban"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.annotate(times_reported=Count("reports")).order_by("-pk")

    def buttons(self, player: Player) -> dict[str, StrOrPromise]:
        return {"lift_ban": _("Lift the ban")} if player.banned_at else {"ban": _("Ban")}

    @admin.display(description=_("name"), ordering="name")
    def called(self, player: Player) -> str:
        return str(player)

    @admin.display(description=_("times reported"), ordering="times_reported")
    def report_count(self, player: Player) -> int:
        return int(vars(player)["times_reported"])

    @admin.display(description=_("live rooms"))
    def open_rooms(self, player: Player) -> str:
        return ", ".join(rooms.visited_by(player.pk).values_list("code", flat=True))

    @admin.action(description=_("Ban the selected players"), permissions=["change"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        return ban_all(self, request, players)

    @admin.action(description=_("Lift the ban on the selected players"), permissions=["change"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players.exclude(banned_at=None):
            moderation.lift_ban(player.pk)
            self.log_change(request, player, "Ban lifted")
        self.message_user(request, _("They may play again."))
