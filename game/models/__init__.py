from game.models.history import CategoryScore, Participant, PlayedAnswer, PlayedMatch, PlayedRound
from game.models.live import Draft, LiveRoom, OpenSocket, Presence
from game.models.reports import PlayerReport
from game.models.set_ups import SetUp

__all__ = [
    "CategoryScore",
    "Draft",
    "LiveRoom",
    "OpenSocket",
    "Participant",
    "PlayedAnswer",
    "PlayedMatch",
    "PlayedRound",
    "PlayerReport",
    "Presence",
    "SetUp",
]
