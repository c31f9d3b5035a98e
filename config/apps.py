from django.apps import AppConfig
from django.conf import settings


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        if settings.FULL_STACK:
            # Imported here so that the embedded server never loads Celery.
            from config.celery import app
            from game import tasks
            from game.live import store

            app.set_default()
            store.deadline_set.connect(tasks.send_countdown)
            store.judge_needed.connect(tasks.send_for_judge)
