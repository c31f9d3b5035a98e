"""The site that a measurement runs against, and what its processes use."""

import os
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass

import django
import psutil

from tests.support.server import Server, environment, wait_until
from tests.support.stack import Stack

NOT_PYTHON = ("postgres", "redis")


@dataclass
class Site:
    store: Server | Stack
    """Whichever can be asked for its `output`, and to run a `query`."""
    urls: list
    processes: dict
    env: dict

    def open_with_django(self):
        """Let this process use the site's models."""
        os.environ.update(environment(**self.env), DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()

    def cpu_seconds(self):
        return {name: cpu_seconds(process) for name, process in self.processes.items()}

    def python_megabytes(self):
        ours = [each for name, each in self.processes.items() if name not in NOT_PYTHON]
        return sum(psutil.Process(each.child.pid).memory_info().rss for each in ours) / 2**20


@contextmanager
def running_site(kind, webs=1, pace=1, has_ai=False, **env):
    if kind == "embedded":
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(folder, *["--ai"] * has_ai, time_scale=pace, **env) as server,
        ):
            wait_until(lambda: "lists are loaded" in server.output, 300)
            yield Site(server, [server.url], {"web": server}, {"PENSDOWN_DATA_DIR": folder})
    else:
        with Stack(PENSDOWN_TIME_SCALE=pace, **env) as stack:
            stack.start(webs)
            if has_ai:
                stack["worker"].stop()
                del stack.processes["worker"]
                stack.add("judge", PENSDOWN_DATA_DIR=stack.folder)
            yield Site(stack, [web.url for web in stack.webs], stack.processes, stack.env)


def cpu_seconds(process):
    """With its children, living or ended: PostgreSQL has one for each connection."""
    parent = psutil.Process(process.child.pid)
    return sum(sum(each.cpu_times()[:4]) for each in [parent, *parent.children()])
