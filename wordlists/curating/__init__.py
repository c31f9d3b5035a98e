"""What curators change, and what tables suggest to them."""
