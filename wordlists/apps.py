from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class WordListsConfig(AppConfig):
    name = "wordlists"
    verbose_name = _("Word lists")

    def ready(self) -> None:
        from wordlists.curating.curators import ensure_group

        # Not in a migration: Django makes the permissions only once all of those have run.
        post_migrate.connect(ensure_group, sender=self)
