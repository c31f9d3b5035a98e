from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 20


class User(AbstractUser):
    """Someone who signed up."""

    # Empty to follow the browser.
    language = models.CharField(_("interface language"), max_length=8, blank=True)


class Player(models.Model):
    """Who takes a seat: a user, or a guest known only by a session."""

    user = models.OneToOneField(
        User, verbose_name=_("account"), null=True, blank=True, on_delete=models.SET_NULL
    )
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    avatar = models.CharField(_("avatar"), max_length=8, blank=True)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    seen_at = models.DateTimeField(
        _("last seen"), default=timezone.now, db_index=True
    )  # To the day.
    banned_at = models.DateTimeField(_("banned"), null=True, blank=True)
    # Set when the ban is really that of an earlier player in the same browser.
    banned_with = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        verbose_name=_("banned for sharing a browser with"),
        related_name="+",
    )

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def __str__(self) -> str:
        return self.name or str(_("Deleted player"))

    @property
    def is_guest(self) -> bool:
        return self.user_id is None


class Sighting(models.Model):
    """A player was in a browser. It outlasts the session, so a ban can stay with the browser.

    For an account it also means that the browser has logged in, or has reset the password.
    """

    browser = models.CharField(max_length=32)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    seen_at = models.DateTimeField(db_index=True)
    is_banned = models.BooleanField(default=False, help_text="The player's ban holds here.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["browser", "player"], name="one_sighting_each")
        ]

    def __str__(self) -> str:
        return f"A browser of {self.player}"
