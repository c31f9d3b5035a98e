"""What players tell the curators about the lists."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from wordlists.models.categories import Category
from wordlists.text import KEY_LENGTH, WORD_LENGTH


class Feedback(models.Model):
    """A word that tables think is missing from a list, or wrongly in it."""

    class Kind(models.TextChoices):
        SUGGESTION = "suggestion"
        REPORT = "report"

    class State(models.TextChoices):
        OPEN = "open", _("Waiting")
        APPROVED = "approved", _("Approved")
        DISMISSED = "dismissed", _("Dismissed")

    kind = models.CharField(max_length=12, choices=Kind)
    language = models.CharField(_("language"), max_length=8)
    category = models.ForeignKey(
        Category, models.CASCADE, verbose_name=_("category"), db_column="category", db_index=False
    )
    text = models.CharField(_("word"), max_length=WORD_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH)
    plain = models.CharField(max_length=KEY_LENGTH)
    state = models.CharField(_("state"), max_length=12, choices=State, default=State.OPEN)
    created_at = models.DateTimeField(_("first seen"), auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "language", "category", "key"], name="one_feedback_a_word"
            )
        ]

    def __str__(self) -> str:
        return self.text


class Mention(models.Model):
    """A room that gave a piece of feedback. It counts once, however often it does so."""

    feedback = models.ForeignKey(Feedback, models.CASCADE, related_name="mentions", db_index=False)
    room = models.BigIntegerField(help_text="The id that the room had. Ids are never used again.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["feedback", "room"], name="once_a_room")]

    def __str__(self) -> str:
        return f"Room {self.room}"


class Suggestion(Feedback):
    class Meta:
        proxy = True
        verbose_name = _("suggestion")
        verbose_name_plural = _("suggestions")


class Report(Feedback):
    class Meta:
        proxy = True
        verbose_name = _("reported word")
        verbose_name_plural = _("reported words")
