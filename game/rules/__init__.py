"""The rules of the game, as pure functions from one `Room` to the next.

Nothing here imports Django, reads a clock or knows an alphabet: all of that arrives in a `World`.
A move that is not allowed raises `Refusal`. After any move, `advance` applies what follows from it.
"""
