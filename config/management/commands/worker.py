import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from celery import signals
from django.core.management import BaseCommand

from config import startup
from config.celery import app
from config.management import ai, options
from game import tasks
from game.live import store, timers
from game.live.refereeing import judges

THREADS = 4
ALIVE_EVERY = 5.0


class Command(BaseCommand):
    help = "Run a Celery worker, which ends phases on time, moves the bots and runs the judge."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        ai.add_flag(parser)
        options.add_metrics(parser)
        options.add_alive_file(parser)

    def handle(self, *args: Any, alive_file: Path | None, **chosen: Any) -> None:
        options.require_full_stack("worker")
        startup.prepare(self.stdout.write)
        options.serve_metrics(chosen["metrics"])
        # A countdown that a worker sent to Celery would only come back to it.
        store.deadline_set.disconnect(tasks.send_countdown)
        store.deadline_set.connect(timers.set_countdown)
        ai.remember(chosen["ai"])
        model = ai.local_model(chosen["ai"])

        @signals.worker_ready.connect
        def begin(sender: Any, **kwargs: Any) -> None:
            # A killed worker's countdowns died with it, so sweep now rather than wait for beat.
            tasks.sweep()
            startup.shorten_pauses()
            if alive_file:
                sender.timer.call_repeatedly(ALIVE_EVERY, alive_file.touch)
                alive_file.touch()
            self._say("The worker is ready.")
            judges.start(model, self._say)

        # Threads, because a forked pool closes its database connections around every task.
        worker = app.Worker(
            pool_cls="threads",
            concurrency=THREADS,
            queues=[app.conf.task_default_queue, *([tasks.MODEL_QUEUE] if model else [])],
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        worker.start()
        sys.exit(worker.exitcode)

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
