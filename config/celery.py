"""Celery, which runs the timers and the judge on the full stack."""

import os
import ssl
from typing import Any

from celery import Celery, signals
from celery.app.amqp import AMQP
from celery.schedules import crontab
from django.conf import settings
from kombu import Connection

from config.services import SERVICE_TIMEOUT

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

RECONNECT_EVERY = 0.5
VERIFIED = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}


class EagerConnection(Connection):
    """Celery has no setting for its pause between reconnections, which grows to 30 s."""

    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        pace = {"interval_start": RECONNECT_EVERY, "interval_step": 0}
        return super().ensure_connection(*args, **pace | kwargs)


class EagerAMQP(AMQP):
    Connection = EagerConnection


app = Celery("pensdown", amqp=EagerAMQP, include=["game.tasks"])
app.conf.update(
    broker_url=settings.DEPLOYMENT.redis_url,
    # Left alone, Celery would take any certificate from a rediss:// server.
    broker_use_ssl=VERIFIED if settings.DEPLOYMENT.redis_url.startswith("rediss:") else None,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    broker_transport_options={
        "socket_connect_timeout": SERVICE_TIMEOUT,
        "socket_timeout": SERVICE_TIMEOUT,
        "max_retries": 0,
    },
    # A timer that could not be sent is not worth retrying: the sweep finds its room.
    task_publish_retry=False,
    task_default_queue="pensdown",
    task_ignore_result=True,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_redirect_stdouts=False,
    # The default scheduler keeps a file, which a killed beat can leave corrupt.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        # These tasks expire, or all that piled up during an outage would run at its end.
        "sweep": {"task": "pensdown.sweep", "schedule": 1.0, "options": {"expires": 2}},
        "tidy": {
            "task": "pensdown.tidy",
            "schedule": crontab(minute="17"),
            "options": {"expires": 600},
        },
    },
)


@signals.setup_logging.connect
def keep_djangos_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone when anything listens to this signal."""
