"""The word lists: their files, loading them, and looking words up."""
