"""Options that a host keeps for another evening."""

import msgspec
from django.db import models

from accounts.models import NAME_LENGTH, Player
from game.rules.options import Options


class SetUp(models.Model):
    MOST = 20

    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="set_ups", db_index=False
    )
    name = models.CharField(max_length=NAME_LENGTH)
    options = models.JSONField()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_set_up_a_name")]

    def __str__(self) -> str:
        return self.name

    def read_options(self) -> Options:
        return msgspec.convert(self.options, Options)
