"""How much one visitor, and the whole site, may do, and the variables that change it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.core.exceptions import ImproperlyConfigured

from game.rules.room import BIG_ROOM_SEATS, MEMBER_SEATS

UNITS = {"s": 1, "m": 60, "h": 60 * 60, "d": 24 * 60 * 60}

# The rates per address allow for a class of 40, all playing at once and all making mistakes.
RATES = {
    "wrong_codes_per_player": "30/10m",
    "wrong_codes_per_address": "300/10m",
    "rooms_per_player": "30/h",
    "rooms_per_address": "400/h",
    "sheets_per_player": "120/h",
    "sheets_per_address": "2000/h",
    "messages_per_socket": "200/10s",
    "floods_per_player": "1/30s",
    "floods_per_address": "20/m",
    "account_forms_per_address": "200/5m",
    "wrong_passwords_per_address": "120/5m",
    "wrong_passwords_per_account": "5/5m",
    "wrong_passwords_per_browser": "30/5m",
    "mails_per_recipient": "3/10m",
}
COUNTS = {
    "sockets_per_player": 10,
    # About what two cores hold: see docs/performance.md.
    "people": 900,
    # Only a site of people who play alone meets this first.
    "rooms": 450,
    "big_room": BIG_ROOM_SEATS,
    # Percent of the site. That is 45 rooms of six, so each pupil of a class of 40 can have one.
    "share_per_address": 30,
}


@dataclass(frozen=True)
class Rate:
    count: int
    seconds: int


def read_rates(env: Mapping[str, str]) -> dict[str, Rate]:
    return {name: _rate(env, f"PENSDOWN_LIMIT_{name.upper()}", RATES[name]) for name in RATES}


def read_count(env: Mapping[str, str], of: str) -> int:
    name = f"PENSDOWN_LIMIT_{of.upper()}"
    text = env.get(name, "").strip() or str(COUNTS[of])
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {text!r}.")
    return int(text)


def read_people(env: Mapping[str, str]) -> int:
    """An operator who has sized the site in rooms alone means rooms of six."""
    is_set = {of: env.get(f"PENSDOWN_LIMIT_{of.upper()}", "").strip() for of in ("people", "rooms")}
    if is_set["rooms"] and not is_set["people"]:
        return MEMBER_SEATS * read_count(env, "rooms")
    return read_count(env, "people")


def read_big_room(env: Mapping[str, str]) -> int:
    """The seats of a big room, or 0 if there are none."""
    name = "PENSDOWN_LIMIT_BIG_ROOM"
    text = env.get(name, "").strip() or str(COUNTS["big_room"])
    if text not in map(str, range(BIG_ROOM_SEATS + 1)):
        raise ImproperlyConfigured(
            f"{name} must be a number of seats up to {BIG_ROOM_SEATS}, or 0 for no big rooms, "
            f"not {text!r}."
        )
    return int(text) if int(text) > MEMBER_SEATS else 0


def _rate(env: Mapping[str, str], name: str, default: str) -> Rate:
    text = env.get(name, "").strip() or default
    found = re.fullmatch(r"([1-9][0-9]{0,8})/([1-9][0-9]{0,3})?([smhd])", text)
    if not found:
        raise ImproperlyConfigured(
            f"{name} must be a count and a period in s, m, h or d, such as {default}, not {text!r}."
        )
    return Rate(int(found[1]), int(found[2] or 1) * UNITS[found[3]])
