from game.models.history import CategoryScore, Participant, PlayedAnswer, PlayedMatch, PlayedRound
from game.models.live import Draft, LiveRoom, OpenSocket, Presence
from game.models.reports import PlayerReport
from game.models.set_ups import SetUp
from game.models.solo import Day, Duel, DuelReply, ScoreCount, SoloSheet, Voice, WordCount

__all__ = [
    "CategoryScore",
    "Day",
    "Draft",
    "Duel",
    "DuelReply",
    "LiveRoom",
    "OpenSocket",
    "Participant",
    "PlayedAnswer",
    "PlayedMatch",
    "PlayedRound",
    "PlayerReport",
    "Presence",
    "ScoreCount",
    "SetUp",
    "SoloSheet",
    "Voice",
    "WordCount",
]
