"""Saving a room's options under a name, and taking them up again."""

import msgspec

from game.live import categories
from game.models import SetUp
from game.rules.options import Options
from game.rules.refusal import Reason, Refusal, require
from game.rules.seat import PlayerId


def save(player: PlayerId, name: str, options: Options) -> None:
    """It replaces any of the same name."""
    others = SetUp.objects.filter(player=player).exclude(name=name)
    require(others.count() < SetUp.MOST, Reason.TOO_MANY_SET_UPS)
    SetUp.objects.update_or_create(
        player_id=player, name=name, defaults={"options": msgspec.to_builtins(options)}
    )


def options_of(player: PlayerId, set_up: int) -> Options:
    found = SetUp.objects.filter(player=player, pk=set_up).first()
    if found is None:
        raise Refusal(Reason.NO_SUCH_SET_UP)
    options = found.read_options()
    return categories.in_language(options, options.language)
