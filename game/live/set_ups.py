"""Saving a room's options under a name, and taking them up again."""

from dataclasses import replace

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
    # By name, since a curator's category may have been added or deleted meanwhile.
    names = [each if isinstance(each, str) else each.name for each in options.categories]
    return replace(options, categories=categories.called(names, options.language))
