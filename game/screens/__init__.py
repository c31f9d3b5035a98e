"""What each viewer may see of a room, and how it is drawn."""
