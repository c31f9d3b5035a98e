import time

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from game.admin.base import ActionsOnlyAdmin
from game.live.players import moderation
from game.models import LiveRoom
from wordlists.languages.alphabets import ALPHABETS


@admin.register(LiveRoom)
class LiveRoomAdmin(ActionsOnlyAdmin):
    list_display = ["code", "people", "language", "is_random", "is_playing", "created_at"]
    fields = ["code", "people", "created_at"]
    search_fields = ["code"]
    ordering = ["-created_at"]
    actions = ["close"]

    def buttons(self, row: LiveRoom) -> dict[str, StrOrPromise]:
        return {"close": _("Close the room")}

    @admin.display(description=_("players"))
    def people(self, row: LiveRoom) -> str:
        room = row.read()
        links = (
            (reverse("admin:accounts_player_change", args=[player]), name)
            for player, name in room.names.items()
            if player not in room.removed
        )
        return format_html_join(", ", '<a href="{}"><bdi>{}</bdi></a>', links)

    @admin.display(description=_("language"))
    def language(self, row: LiveRoom) -> str:
        return ALPHABETS[row.read().options.language].name

    @admin.display(description=_("Random room"), boolean=True)
    def is_random(self, row: LiveRoom) -> bool:
        return row.read().is_random

    @admin.display(description=_("in a match"), boolean=True)
    def is_playing(self, row: LiveRoom) -> bool:
        return row.read().is_playing

    @admin.action(description=_("Close the selected rooms"), permissions=["change"])
    def close(self, request: HttpRequest, rows: QuerySet[LiveRoom]) -> None:
        for row in rows:
            self.log_change(request, row, "Closed")
            moderation.close(row.pk, time.time())
        count = len(rows)
        news = ngettext("%(count)d room was closed.", "%(count)d rooms were closed.", count)
        self.message_user(request, news % {"count": count})
