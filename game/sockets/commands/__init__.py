"""What a browser may send, and the rule that each command plays."""

import operator
from collections.abc import Iterator
from functools import reduce

import msgspec

from game.rules.refusal import Reason, Refusal
from game.sockets.commands import lobby, options, reveal, review, safety, score_table  # noqa: F401 (for `_commands`)
from game.sockets.commands.base import Message, Move, Number, Ping
from game.sockets.commands.sheet import SaveDraft
from game.sockets.commands.table_talk import React

__all__ = ["Message", "Move", "Ping", "React", "SaveDraft", "id_of", "parse"]

UNREADABLE = (ValueError, msgspec.DecodeError, RecursionError)


def _commands(base: type[Message]) -> Iterator[type[Message]]:
    """The subclasses that were given a tag. The others only share code."""
    for each in base.__subclasses__():
        if each.__struct_config__.tag != each.__name__:
            yield each
        yield from _commands(each)


# Not strict, because a form sends numbers and booleans as text.
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    reduce(operator.or_, _commands(Message)), strict=False
)


def parse(text: str) -> Message:
    try:
        return _decoder.decode(text)
    except UNREADABLE:
        raise Refusal(Reason.MALFORMED) from None


class _Numbered(msgspec.Struct):
    id: Number | None = None


def id_of(text: str) -> int | None:
    """Of a malformed move too, or the page would keep sending it."""
    try:
        return msgspec.json.decode(text, type=_Numbered).id
    except UNREADABLE:
        return None
