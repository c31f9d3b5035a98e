"""Room codes."""

import re
import secrets

# No two look alike, and without vowels a code seldom spells anything.
CHARACTERS = "BCDFGHJKMNPQRTVWXYZ3479"
LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CHARACTERS) for _ in range(LENGTH))


def is_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(CHARACTERS)


def read_code(text: str) -> str:
    """The code in what someone typed or pasted: any case, with spaces, or a whole link."""
    in_link = re.search(r"/r/(\w+)", text, re.IGNORECASE)
    return re.sub(r"[\W_]", "", in_link[1] if in_link else text).upper()
