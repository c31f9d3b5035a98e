"""Where the shipped words come from, and on what terms."""

from dataclasses import dataclass
from functools import cache

import msgspec

from wordlists.lists.shipped import DATA_DIR


@dataclass(frozen=True)
class Source:
    name: str
    makers: str
    gives: str
    licence: str
    url: str = ""
    licence_url: str = ""
    notice: str = ""
    """A file of `data/licences` that must go wherever the words go."""
    entries: bool = True
    """False for what shapes the lists without giving them words."""

    @property
    def notice_text(self) -> str:
        path = DATA_DIR / "licences" / self.notice
        return path.read_text(encoding="utf-8") if self.notice else ""


@cache
def sources() -> dict[str, Source]:
    """By the slug that entries carry."""
    return msgspec.toml.decode((DATA_DIR / "sources.toml").read_bytes(), type=dict[str, Source])
