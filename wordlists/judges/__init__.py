"""Who settles a disputed answer: the built-in judge, or a language model behind it."""
