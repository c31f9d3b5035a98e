"""Rooms that are open now. They are deleted when they close."""

from datetime import UTC, datetime

import msgspec
from django.contrib.sessions.models import Session
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game import codes
from game.rules.room import Room

# Raise it, with a data migration, when stored rooms no longer fit `Room`.
# A new field with a default needs neither.
STATE_FORMAT = 1

NEVER = datetime.fromtimestamp(0, UTC)

_decoder = msgspec.json.Decoder(Room)


def encode_room(room: Room) -> str:
    return msgspec.json.encode(room).decode()


def decode_room(state: str, state_format: int) -> Room:
    if state_format != STATE_FORMAT:
        raise ValueError(f"The room is stored in format {state_format}, of another release")
    return _decoder.decode(state)


def gathering_in(room: Room) -> str | None:
    return room.options.language if room.is_open_to_search else None


class LiveRoom(models.Model):
    code = models.CharField(_("code"), max_length=codes.LENGTH, unique=True)
    state = models.TextField(help_text="A `Room`, as JSON.")
    state_format = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField(default=1, help_text="Rises with every visible change.")
    next_due_at = models.DateTimeField(db_index=True)
    away_before = models.DateTimeField(
        default=NEVER, help_text="Whoever was last heard before this has been marked away."
    )
    created_at = models.DateTimeField(_("created"))
    gathering = models.CharField(
        max_length=8,
        null=True,
        blank=True,
        unique=True,
        help_text="The language of a random room that lets people in. Each has one at most.",
    )

    class Meta:
        verbose_name = _("live room")
        verbose_name_plural = _("live rooms")

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    def read(self) -> Room:
        return decode_room(self.state, self.state_format)

    def write(self, room: Room) -> None:
        self.state, self.state_format = encode_room(room), STATE_FORMAT
        self.gathering = gathering_in(room)


class Presence(models.Model):
    """When a player was last heard. A count of sockets would go wrong when a process is killed."""

    room = models.ForeignKey(LiveRoom, on_delete=models.CASCADE, db_index=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    heard_at = models.DateTimeField()
    network = models.CharField(
        max_length=32, blank=True, help_text="Whose share of the site this uses, if anyone's."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_presence_each")]

    def __str__(self) -> str:
        return f"{self.player} in {self.room}"


class OpenSocket(models.Model):
    """A row for each open socket. The heartbeat closes a socket whose row has gone.

    So deleting a session or a player reaches their sockets in every process.
    """

    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    # No constraint, or a log-out could fail for a socket that opens in the same instant.
    session = models.ForeignKey(Session, on_delete=models.CASCADE, db_constraint=False)
    network = models.CharField(max_length=32, blank=True, db_index=True)
    heard_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A socket of {self.player}"


class Draft(models.Model):
    """A person's sheet for the current round. It has its own row so that typing takes no lock."""

    room = models.ForeignKey(LiveRoom, on_delete=models.CASCADE, db_index=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    match = models.PositiveIntegerField()
    round = models.PositiveSmallIntegerField()
    boxes = models.PositiveSmallIntegerField()
    words = models.JSONField()
    filled = models.PositiveSmallIntegerField(default=0)
    seq = models.PositiveIntegerField(default=0, help_text="Only a higher number overwrites.")
    is_open = models.BooleanField(default=True)
    trail = models.TextField(default="", help_text="A `count@time` for each rise of `filled`.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_draft_each")]

    def __str__(self) -> str:
        return f"{self.player} in {self.room}"
