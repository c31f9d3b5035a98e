from wordlists.models.feedback import Feedback, Mention, Report, Suggestion
from wordlists.models.words import Category, LoadedList, Removal, Spelling, Status, Word

__all__ = [
    "Category",
    "Feedback",
    "LoadedList",
    "Mention",
    "Removal",
    "Report",
    "Spelling",
    "Status",
    "Suggestion",
    "Word",
]
