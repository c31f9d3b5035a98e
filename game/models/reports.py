"""What players tell the moderators about each other."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game import codes
from game.text import NOTE_LENGTH


class PlayerReport(models.Model):
    class Offence(models.TextChoices):
        NAME = "name", _("An offensive name")
        ANSWERS = "answers", _("Offensive answers")
        SPOILING = "spoiling", _("Spoiling the game")

    accused = models.ForeignKey(
        Player, models.CASCADE, verbose_name=_("player"), related_name="reports", db_index=False
    )
    reporter = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        verbose_name=_("reported by"),
        related_name="reports_made",
    )
    room = models.CharField(_("room"), max_length=codes.LENGTH)
    offence = models.CharField(_("reason"), max_length=12, choices=Offence)
    note = models.CharField(_("note"), max_length=NOTE_LENGTH, blank=True)
    name = models.CharField(_("name at the table"), max_length=30)
    named_by = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="+",
        help_text="Whose name it is, if the seat was claimed from them.",
    )
    answers = models.TextField(_("latest answers"), blank=True)
    created_at = models.DateTimeField(_("created"))
    is_settled = models.BooleanField(_("settled"), default=False)

    class Meta:
        verbose_name = _("report of a player")
        verbose_name_plural = _("reports of players")
        constraints = [
            models.UniqueConstraint(
                fields=["accused", "reporter", "room"], name="one_report_a_room"
            )
        ]

    def __str__(self) -> str:
        return self.name or str(_("Deleted player"))
