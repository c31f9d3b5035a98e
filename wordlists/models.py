from django.db import models


class Word(models.Model):
    """An entry of one category's list."""

    language = models.CharField(max_length=8)
    category = models.SlugField(db_index=False)
    text = models.CharField(max_length=40)
    key = models.CharField(max_length=120)
    letter = models.CharField(max_length=1)
    rank = models.PositiveIntegerField(
        null=True, blank=True, help_text="Set for everyday words only; 1 is the most familiar."
    )
    source = models.CharField(max_length=40)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "category", "key"], name="one_word_a_key")
        ]
        indexes = [
            models.Index(
                fields=["language", "letter", "category", "rank"],
                condition=models.Q(rank__isnull=False),
                name="everyday_words",
            )
        ]

    def __str__(self) -> str:
        return self.text


class Spelling(models.Model):
    """A way to write a word. Its list is repeated here so that one index finds any answer."""

    class Kind(models.TextChoices):
        MAIN = "main"
        ALIAS = "alias"
        PLURAL = "plural"

    word = models.ForeignKey(Word, on_delete=models.CASCADE, related_name="spellings")
    language = models.CharField(max_length=8)
    category = models.SlugField(db_index=False)
    text = models.CharField(max_length=60)
    key = models.CharField(max_length=120)
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["key", "language", "category"], name="one_word_a_spelling"
            )
        ]

    def __str__(self) -> str:
        return self.text


class LoadedList(models.Model):
    """Which edition of a shipped file is in the database."""

    language = models.CharField(max_length=8)
    category = models.SlugField(db_index=False)
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "category"], name="one_edition_a_list")
        ]

    def __str__(self) -> str:
        return f"{self.language}/{self.category}"
