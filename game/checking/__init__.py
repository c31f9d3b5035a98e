"""How the game would treat answers: `pensdown checkwords`."""
