from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from celery import signals
from django.core.management import BaseCommand

from config import startup
from config.celery import app
from config.management import options


class Command(BaseCommand):
    help = "Run Celery beat, which has the workers sweep for due rooms every second."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        options.add_alive_file(parser)

    def handle(self, *args: Any, alive_file: Path | None, **chosen: Any) -> None:
        options.require_full_stack("beat")

        @signals.after_task_publish.connect
        def note_life(**kwargs: Any) -> None:
            if alive_file:
                alive_file.touch()

        startup.require_redis()
        self.stdout.write("Beat is ready.")
        self.stdout.flush()
        app.Beat(quiet=True).run()
