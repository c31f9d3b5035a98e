from game.models.history import Participant, PlayedAnswer, PlayedMatch, PlayedRound
from game.models.live import Draft, LiveRoom, Presence

__all__ = [
    "Draft",
    "LiveRoom",
    "Participant",
    "PlayedAnswer",
    "PlayedMatch",
    "PlayedRound",
    "Presence",
]
