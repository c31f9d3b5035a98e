"""Playing alone: the daily sheet, and duels. What was written is in the history of matches."""

from django.db import models
from django.urls import reverse

from accounts.models import Player
from game.models.history import Participant, PlayedMatch, new_token


class Day(models.Model):
    """The sheet of one date. It is drawn at random when first played, so nobody can foresee it."""

    language = models.CharField(max_length=8)
    date = models.DateField()
    letter = models.CharField(max_length=1)
    categories = models.JSONField(help_text="Slugs of the library.")
    voices = models.PositiveIntegerField(default=0, help_text="The sheets in its `WordCount`s.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["language", "date"], name="one_sheet_a_day")]

    def __str__(self) -> str:
        return f"{self.date} in {self.language}"


class Voice(models.Model):
    """An address has had its say in a day's rarity. It is forgotten when the day is over."""

    day = models.ForeignKey(Day, models.CASCADE, db_index=False)
    network = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "network"], name="one_voice_each")]

    def __str__(self) -> str:
        return f"A voice on {self.day}"


class WordCount(models.Model):
    """How many voices wrote an accepted word. It has no text, so only a list can name it."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="words", db_index=False)
    column = models.PositiveSmallIntegerField()
    key = models.TextField()
    times = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "column", "key"], name="word_once")]
        indexes = [models.Index(fields=["day", "column", "times"], name="commonest_words")]

    def __str__(self) -> str:
        return self.key


class ScoreCount(models.Model):
    """How many of a day's players had a score, so that finding a place reads no sheets."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="scores", db_index=False)
    score = models.PositiveSmallIntegerField()
    times = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "score"], name="score_once")]

    def __str__(self) -> str:
        return f"{self.score} on {self.day}"


class SoloSheet(models.Model):
    """A player's one try at a day's sheet, or a practice sheet."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    day = models.ForeignKey(Day, models.PROTECT, null=True, blank=True, db_index=False)
    match = models.OneToOneField(PlayedMatch, models.CASCADE, related_name="sheet")
    is_on_the_day = models.BooleanField(default=False, help_text="It counts for the streak.")
    has_voice = models.BooleanField(default=False, help_text="It counts for the day's rarity.")
    score = models.PositiveSmallIntegerField(null=True, blank=True)
    suggested = models.JSONField(default=list, blank=True, help_text="Columns sent to curators.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_try_a_day")]

    def __str__(self) -> str:
        return f"{self.player} on {self.day or 'practice'}"

    def get_absolute_url(self) -> str:
        return self.match.get_absolute_url()


class Duel(models.Model):
    """A link at which friends play against the sheets of one seat in a finished match."""

    sender = models.OneToOneField(Participant, models.CASCADE, related_name="duel")
    token = models.CharField(max_length=22, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"A duel with {self.sender}"

    def get_absolute_url(self) -> str:
        return reverse("duel", args=[self.token])


class DuelReply(models.Model):
    """A friend's match against a duel's recording."""

    duel = models.ForeignKey(Duel, models.CASCADE, related_name="replies")
    match = models.OneToOneField(PlayedMatch, models.CASCADE, related_name="reply")
    is_seen = models.BooleanField(default=False, help_text="By the sender.")

    def __str__(self) -> str:
        return f"A reply to {self.duel}"
