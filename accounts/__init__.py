"""Users, guests, and the one `Player` that both play as."""
