"""Settings, routes, and the `pensdown` command."""
