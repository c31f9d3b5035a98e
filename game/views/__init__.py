"""The pages. Play itself goes through the socket."""
