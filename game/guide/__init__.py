"""The pages around the game: the rules, the lists, paper play and the installable app."""
