from wordlists.models.categories import Category, CategoryName, TypedCategory
from wordlists.models.feedback import Feedback, Mention, Report, Suggestion
from wordlists.models.imports import ImportBatch
from wordlists.models.words import (
    HIGHEST_RANK,
    LoadedList,
    Removal,
    Spelling,
    Status,
    Word,
)

__all__ = [
    "HIGHEST_RANK",
    "Category",
    "CategoryName",
    "Feedback",
    "ImportBatch",
    "LoadedList",
    "Mention",
    "Removal",
    "Report",
    "Spelling",
    "Status",
    "Suggestion",
    "TypedCategory",
    "Word",
]
