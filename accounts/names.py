"""The names that guests are offered."""

import random

from django.utils.translation import pgettext

from accounts.models import NAME_LENGTH


def offer_name() -> str:
    return random.choice(offered_names())


def offered_names() -> list[str]:
    # Translators: whole names, separated by commas, of 20 characters at most. Invent your own.
    names = pgettext(
        "guest names",
        "Bold Badger, Brisk Bison, Calm Camel, Clever Crab, Daring Duck, Dizzy Dingo, "
        "Eager Eagle, Fancy Ferret, Fleet Fox, Gentle Gecko, Giddy Goose, Happy Heron, "
        "Humble Hare, Icy Ibis, Jolly Jackal, Keen Koala, Lively Lemur, Lucky Llama, "
        "Merry Moose, Mighty Mole, Nimble Newt, Odd Otter, Plucky Puffin, Proud Panda, "
        "Quick Quail, Rapid Raven, Sly Seal, Sunny Sloth, Tidy Tiger, Upbeat Urchin, "
        "Vivid Vole, Wise Walrus, Witty Wombat, Young Yak, Zany Zebra",
    )
    return [name.strip()[:NAME_LENGTH] for name in names.split(",")]
