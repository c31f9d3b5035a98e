"""Open rooms: where the pure rules meet the database, the clock and the channel layer."""
