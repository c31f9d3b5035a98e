"""Themed sets of categories. Those without a list are model-written, in every word language."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

LANGUAGES = ("en", "tr", "es", "fr", "ru", "ko")

TOY = ("Toy", "Oyuncak", "Juguete", "Jouet", "Игрушка", "장난감")
CARTOON = (
    "Cartoon character",
    "Çizgi film karakteri",
    "Personaje de dibujos",
    "Personnage de dessin animé",
    "Герой мультфильма",
    "만화 캐릭터",
)
CAPITAL = ("Capital city", "Başkent", "Capital", "Capitale", "Столица", "수도")
WATER = (
    "River, lake or sea",
    "Nehir, göl veya deniz",
    "Río, lago o mar",
    "Fleuve, lac ou mer",
    "Река, озеро или море",
    "강, 호수, 바다",
)
LAND = (
    "Mountain or island",
    "Dağ veya ada",
    "Montaña o isla",
    "Montagne ou île",
    "Гора или остров",
    "산이나 섬",
)
TONGUE = ("Language", "Dil", "Idioma", "Langue", "Язык", "언어")
FILM = (
    "Film or series",
    "Film veya dizi",
    "Película o serie",
    "Film ou série",
    "Фильм или сериал",
    "영화나 드라마",
)
CELEBRITY = ("Celebrity", "Ünlü", "Famoso", "Célébrité", "Знаменитость", "유명인")
BRAND = ("Brand", "Marka", "Marca", "Marque", "Бренд", "브랜드")
EXCUSE = (
    "Excuse for being late",
    "Geç kalma bahanesi",
    "Excusa para llegar tarde",
    "Excuse pour un retard",
    "Причина опоздания",
    "지각 핑계",
)


@dataclass(frozen=True)
class Pack:
    name: str | Promise
    slugs: tuple[str, ...]
    typed: tuple[tuple[str, ...], ...]

    def categories(self, language: str) -> list[str]:
        return [*self.slugs, *(_in_language(names, language) for names in self.typed)]


PACKS = {
    "children": Pack(
        pgettext_lazy("category pack", "Children"),
        ("name", "animal", "produce", "color"),
        (TOY, CARTOON),
    ),
    "geography": Pack(
        pgettext_lazy("category pack", "Geography"),
        ("country", "city"),
        (CAPITAL, WATER, LAND, TONGUE),
    ),
    "party": Pack(
        pgettext_lazy("category pack", "Party"),
        ("food", "profession"),
        (FILM, CELEBRITY, BRAND, EXCUSE),
    ),
}


def translated(name: str, old: str, new: str) -> str:
    """A pack's category in another language. Any other name stays as it is."""
    themes = (names for pack in PACKS.values() for names in pack.typed)
    return next(
        (_in_language(names, new) for names in themes if _in_language(names, old) == name), name
    )


def _in_language(names: tuple[str, ...], language: str) -> str:
    return names[LANGUAGES.index(language) if language in LANGUAGES else 0]
