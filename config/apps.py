from django.apps import AppConfig
from django.conf import settings


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        if settings.FULL_STACK:
            # Imported here so that the embedded server never loads Celery.
            from config.celery import app
            from game import tasks
            from game.live import alarm, summons

            app.set_default()
            alarm.listeners.append(tasks.set_countdown)
            summons.listeners.append(tasks.summon_judge)
