"""What a browser may send, and the rule that each command plays."""

import msgspec

from game.rules.refusal import Reason, Refusal
from game.sockets.commands import lobby, options, review, safety, sheet, table_talk
from game.sockets.commands.base import Message, Move, Number, Ping, Pong
from game.sockets.commands.sheet import SaveDraft
from game.sockets.commands.table_talk import React

__all__ = ["Message", "Move", "Ping", "React", "SaveDraft", "id_of", "parse"]

UNREADABLE = (ValueError, msgspec.DecodeError, RecursionError)

# Not strict, because a form sends numbers and booleans as text.
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    Pong
    | Ping
    | options.SetOptions
    | options.SwitchCategory
    | options.UsePack
    | options.Surprise
    | options.SwitchLetters
    | options.UseSetUp
    | options.SaveSetUp
    | lobby.Reopen
    | lobby.Rename
    | lobby.AddBot
    | lobby.RemoveBot
    | lobby.Start
    | lobby.ReturnToLobby
    | sheet.SaveDraft
    | sheet.Stop
    | sheet.HandIn
    | sheet.CheckSheet
    | review.Vote
    | review.Challenge
    | review.GiveUp
    | review.ReplyToGuess
    | review.Done
    | review.Report
    | table_talk.React
    | table_talk.Hold
    | table_talk.Next
    | table_talk.SkipLetter
    | safety.Remove
    | safety.Lock
    | safety.PassHost
    | safety.EndMatch
    | safety.AskForSeat
    | safety.AnswerRequest
    | safety.ReportPlayer,
    strict=False,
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
