"""The pictures that a player may choose. They are emoji, so there is nothing to upload or vet."""

from django.utils.translation import pgettext_lazy

AVATARS = {
    "🦊": pgettext_lazy("avatar", "Fox"),
    "🐼": pgettext_lazy("avatar", "Panda"),
    "🐸": pgettext_lazy("avatar", "Frog"),
    "🦉": pgettext_lazy("avatar", "Owl"),
    "🐙": pgettext_lazy("avatar", "Octopus"),
    "🦁": pgettext_lazy("avatar", "Lion"),
    "🐱": pgettext_lazy("avatar", "Cat"),
    "🐶": pgettext_lazy("avatar", "Dog"),
    "🐧": pgettext_lazy("avatar", "Penguin"),
    "🦄": pgettext_lazy("avatar", "Unicorn"),
    "🐝": pgettext_lazy("avatar", "Bee"),
    "🌻": pgettext_lazy("avatar", "Sunflower"),
    "🌵": pgettext_lazy("avatar", "Cactus"),
    "🍉": pgettext_lazy("avatar", "Watermelon"),
    "🚀": pgettext_lazy("avatar", "Rocket"),
    "🎸": pgettext_lazy("avatar", "Guitar"),
    "👻": pgettext_lazy("avatar", "Ghost"),
}
