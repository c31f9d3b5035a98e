"""What was played. These rows outlive the room."""

import secrets

import msgspec
from django.db import models
from django.urls import reverse

from accounts.models import Player
from game.models.live import LiveRoom
from game.rules.amendment import Amendment
from game.rules.match import Award
from game.rules.options import Category, Options
from game.text import ANSWER_LENGTH


def new_token() -> str:
    return secrets.token_urlsafe(16)


class PlayedMatch(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    room = models.ForeignKey(LiveRoom, null=True, on_delete=models.SET_NULL, db_index=False)
    number = models.PositiveIntegerField(help_text="1 for the room's first match.")
    options = models.JSONField()
    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)
    token = models.CharField(max_length=22, unique=True, default=new_token, help_text="Its link.")
    against_bots = models.BooleanField(default=False, help_text="Only one person played.")
    awards = models.JSONField(default=list, blank=True)
    solo = models.CharField(max_length=12, blank=True, help_text="Its kind, if it had a script.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_match_a_number")
        ]

    def __str__(self) -> str:
        return f"Match of {self.started_at:%Y-%m-%d %H:%M}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.token])

    def read_options(self) -> Options:
        return msgspec.convert(self.options, Options)

    def read_awards(self) -> tuple[Award, ...]:
        return msgspec.convert(self.awards, tuple[Award, ...])


class Participant(models.Model):
    match = models.ForeignKey(
        PlayedMatch, on_delete=models.CASCADE, related_name="participants", db_index=False
    )
    seat = models.PositiveIntegerField()
    player = models.ForeignKey(Player, null=True, blank=True, on_delete=models.SET_NULL)
    bot = models.CharField(max_length=12, blank=True, help_text="A bot's level.")
    name = models.CharField(max_length=30, blank=True, help_text="Empty once deleted.")
    named_by = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="+",
        help_text="Whose name it is, if the seat was claimed from them.",
    )
    color = models.PositiveSmallIntegerField(default=0)
    team = models.PositiveSmallIntegerField(default=0, help_text="0 if there were no teams.")
    plays = models.BooleanField(default=True, help_text="False for a host who only ran the game.")
    total = models.IntegerField(default=0)
    result = models.CharField(max_length=12, blank=True, help_text="Empty until the match ends.")
    # Counted when the match ends, so that statistics need not read every answer.
    rounds = models.PositiveSmallIntegerField(default=0)
    perfect_rounds = models.PositiveSmallIntegerField(default=0)
    accepted = models.PositiveSmallIntegerField(default=0)
    unique = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="one_player_a_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def crayon(self) -> int:
        """As a `Seat` has it."""
        return self.team - 1 if self.team else self.color


class CategoryScore(models.Model):
    """A person's points in one category of a finished match."""

    participant = models.ForeignKey(Participant, on_delete=models.CASCADE, related_name="scores")
    category = models.CharField(max_length=100, help_text="A built-in one's slug, or a name.")
    is_built_in = models.BooleanField(default=False, help_text="A name may be spelled like a slug.")
    points = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.participant} in {self.category}"


class PlayedRound(models.Model):
    match = models.ForeignKey(
        PlayedMatch, on_delete=models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    letter = models.CharField(max_length=1)
    first_stop = models.ForeignKey(Participant, null=True, blank=True, on_delete=models.CASCADE)
    stop_bonus = models.PositiveSmallIntegerField(default=0)
    challenge_penalty = models.PositiveSmallIntegerField(default=5, help_text="For each one lost.")
    is_judged = models.BooleanField(default=False, help_text="The judge answered in time.")
    categories = models.JSONField(
        default=list, blank=True, help_text="Empty if they are those of the match's options."
    )
    amendments = models.JSONField(default=list, blank=True)
    team_points = models.JSONField(default=dict, blank=True)
    paces = models.JSONField(
        default=dict, blank=True, help_text="By seat, the seconds until each dot was filled."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="scored_once")]

    def __str__(self) -> str:
        return f"Round {self.number}, {self.letter}"

    def read_categories(self) -> tuple[Category, ...]:
        return msgspec.convert(self.categories, tuple[Category, ...])

    def read_amendments(self) -> tuple[Amendment, ...]:
        return msgspec.convert(self.amendments, tuple[Amendment, ...])


class PlayedAnswer(models.Model):
    """One box, blank ones included, with the facts that it was scored on."""

    round = models.ForeignKey(PlayedRound, on_delete=models.CASCADE, related_name="answers")
    participant = models.ForeignKey(Participant, on_delete=models.CASCADE, related_name="answers")
    column = models.PositiveSmallIntegerField()
    category = models.CharField(
        max_length=50,
        blank=True,
        help_text="Its list. A typed one is named in its round or its match's options.",
    )
    text = models.CharField(max_length=ANSWER_LENGTH, blank=True)
    unmasked = models.TextField(blank=True, help_text="What was written, if the text is a mask.")
    key = models.TextField(blank=True)
    plausible = models.BooleanField()
    listed = models.BooleanField()
    votes = models.JSONField(default=dict, blank=True, help_text="True for up, by seat.")
    meant = models.TextField(
        blank=True, help_text="The word that it misspells, or was merged with."
    )
    counts_as = models.TextField(
        blank=True, help_text="The key that it scores under, if not its own."
    )
    challengers = models.JSONField(default=list, blank=True, help_text="Their seats.")
    ground = models.CharField(max_length=16, blank=True, help_text="Of the judge's ruling.")
    detail = models.TextField(blank=True, help_text="Of the judge's ruling.")
    verdict = models.CharField(max_length=16)
    points = models.SmallIntegerField()
    bonus = models.PositiveSmallIntegerField(default=0, help_text="The points for further words.")
    hearts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.text
