"""Reading an answer: which word it is, and whether it is nonsense or offensive."""
