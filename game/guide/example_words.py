"""The worked example's sheets in each language. Model-written.

All tell one story, which the page's notes rely on. The first player fills every box, and alone
has a plant. The second has a lesser-known city and an object on the wrong letter. The third has a
mythical animal.
"""

from typing import NamedTuple


class Example(NamedTuple):
    letter: str
    sheets: dict[str, tuple[str, ...]]
    """By player, in Classic's categories."""


EXAMPLES = {
    "en": Example(
        "B",
        {
            "Ada": ("Bella", "Berlin", "Badger", "Basil", "Bucket"),
            "Sam": ("Bella", "Bergen", "Bear", "", "Kettle"),
            "Kit": ("Bruno", "berlin", "Bigfoot", "", "Button"),
        },
    ),
    "tr": Example(
        "K",
        {
            "Ece": ("Kemal", "Konya", "Kirpi", "Kekik", "Kova"),
            "Can": ("Kemal", "Krakov", "Kedi", "", "Tabak"),
            "Ali": ("Kübra", "konya", "Kurt adam", "", "Kaşık"),
        },
    ),
    "es": Example(
        "D",
        {
            "Ana": ("Diego", "Dublín", "Delfín", "Dalia", "Dado"),
            "Leo": ("Diego", "Dakar", "Dingo", "", "Tenedor"),
            "Sol": ("Diana", "dublin", "Duende", "", "Disco"),
        },
    ),
    "fr": Example(
        "L",
        {
            "Zoé": ("Léa", "Lyon", "Loutre", "Lavande", "Lampe"),
            "Tom": ("Lea", "Lomé", "Lapin", "", "Table"),
            "Max": ("Louis", "lyon", "Licorne", "", "Livre"),
        },
    ),
    "ru": Example(
        "Д",
        {
            "Аня": ("Даша", "Дели", "Дельфин", "Дуб", "Диван"),
            "Лев": ("Даша", "Дакар", "Дятел", "", "Ложка"),
            "Оля": ("Денис", "дели", "Домовой", "", "Дудка"),
        },
    ),
    "ko": Example(
        "ㅇ",
        {
            "민수": ("은지", "인천", "여우", "은행나무", "우산"),
            "지아": ("은지", "오슬로", "오리", "", "가위"),
            "하준": ("영호", "인천", "유니콘", "", "의자"),
        },
    ),
}
