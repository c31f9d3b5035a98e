import io
import os
import shlex
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from config import data_folder, startup
from config.management import ai, options
from config.web import network
from game.live import timers
from game.live.players import open_sockets
from wordlists.lists import loading

EVERY_INTERFACE = "0.0.0.0"


class Command(BaseCommand):
    help = "Serve Pens Down: on SQLite alone, or on DATABASE_URL and REDIS_URL when they are set."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=options.port_number, default=8000, help="default: 8000")
        options.add_data_dir(parser)
        parser.add_argument("--lan", action="store_true", help="let the local network join")
        parser.add_argument("--host", type=options.interface, help="the address to listen on")
        ai.add_flag(parser)
        options.add_metrics(parser)

    def handle(self, *args: Any, port: int, lan: bool, host: str | None, **chosen: Any) -> None:
        interface = host or (EVERY_INTERFACE if lan else options.LOOPBACK)
        with nullcontext() if settings.FULL_STACK else data_folder.claimed(settings.DATA_DIR):
            network.require_free_port(interface, port)
            ai.remember(chosen["ai"])
            # On the full stack, workers in other processes would not know which lists to wait for.
            startup.prepare(self.stdout.write, lists_can_wait=not settings.FULL_STACK)
            if not settings.FULL_STACK:
                timers.disconnect_everyone(time.time())
                open_sockets.forget_dead(time.time(), silent_for=0)
                connection.close()
            options.serve_metrics(chosen["metrics"])
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, interface]
            self._phones_address = self._welcome_local_network(port) if lan else ""
            self._serve(interface, port, chosen["ai"])
        self.stdout.write("\nStopped. Running matches are saved.")

    def _welcome_local_network(self, port: int) -> str:
        addresses = network.lan_addresses()
        if not addresses:
            self.stderr.write("This computer is not on a network, so only it can join.")
            return ""
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses, *network.host_names()]
        settings.PUBLIC_ORIGIN = settings.PUBLIC_ORIGIN or f"http://{addresses[0]}:{port}"
        return f"{settings.PUBLIC_ORIGIN}/"

    def _serve(self, interface: str, port: int, ai_flag: bool | None) -> None:
        # Importing it installs an event loop, which `--help` has no use for.
        from config.web import server

        host = options.LOOPBACK if interface == EVERY_INTERFACE else interface
        with loading.in_background(self._say) as load_lists:

            def when_ready() -> None:
                self._announce(host, port)
                load_lists()
                ai.start_for_the_web(ai_flag, self._say)

            server.run(interface, port, when_ready)

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()

    def _announce(self, host: str, port: int) -> None:
        self.stdout.write(f"Pens Down is ready at http://{host}:{port}/ (Ctrl-C stops it)")
        if not settings.FULL_STACK:
            self.stdout.write(f"Run the manual's commands as: {_command_line('COMMAND')}")
        if self._phones_address:
            self.stdout.write(f"Phones on this network can open {self._phones_address}")
            self.stdout.write(_qr_code(self._phones_address))
        self.stdout.flush()


def _command_line(command: str) -> str:
    """What to type in order to reach this same program and data folder."""
    program, on_path = sys.argv[0], shutil.which("pensdown")
    is_on_path = on_path and Path(on_path).resolve() == Path(program).resolve()
    words = ["pensdown" if is_on_path else program, command]
    if data_folder.usual() != settings.DATA_DIR:
        words += ["--data-dir", str(settings.DATA_DIR)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True)
    return drawing.getvalue()
