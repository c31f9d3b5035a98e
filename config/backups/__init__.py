"""A whole site in one file, which either kind of database and any later release can take in."""
