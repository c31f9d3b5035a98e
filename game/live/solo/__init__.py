"""Playing alone: the daily sheet, practice, and duels against a recording."""
