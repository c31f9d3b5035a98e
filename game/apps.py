from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Game")

    def ready(self) -> None:
        from game import receivers  # noqa: F401 (importing connects them)
        from game.moderators import ensure_group

        post_migrate.connect(ensure_group, sender=self)
