"""The web server, and what it does around every request and socket."""
