"""The categories: the catalogue, their names, and what a site's curators add."""
