import asyncio
import io
import time
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

import segno
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from config import data_folder, network
from game.live import clock, rooms
from wordlists.loading import load_shipped_lists

MAX_MESSAGE_BYTES = 16 * 1024


def port_number(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Serve Pens Down, on SQLite and with no other service."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=port_number, default=8000, help="default: 8000")
        # `config.cli` acts on this one, before the settings load.
        parser.add_argument("--data-dir", help=f"default: {settings.DATA_DIR}")
        parser.add_argument("--lan", action="store_true", help="let the local network join")

    def handle(self, *args: Any, port: int, lan: bool, **options: Any) -> None:
        interface = "0.0.0.0" if lan else "127.0.0.1"
        with data_folder.claimed(settings.DATA_DIR):
            network.require_free_port(interface, port)
            self._prepare_database()
            if lan:
                self._welcome_local_network(port)
            self._serve(interface, port)
        self.stdout.write("\nStopped. Running matches resume at the next start.")

    def _prepare_database(self) -> None:
        try:
            migrations = MigrationExecutor(connection)
            if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
                self.stdout.write(f"Setting up the database in {settings.DATA_DIR}")
                call_command("migrate", verbosity=0, skip_checks=True)
            load_shipped_lists()
            rooms.disconnect_everyone(time.time())
        except DatabaseError as error:
            message = f"Cannot use the database in {settings.DATA_DIR} ({error})."
            raise ImproperlyConfigured(message) from None
        connection.close()

    def _welcome_local_network(self, port: int) -> None:
        addresses = network.lan_addresses()
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses, *network.host_names()]
        if addresses:
            settings.LAN_ORIGIN = f"http://{addresses[0]}:{port}"
        else:
            self.stderr.write("This computer is not on a network, so only it can join.")

    def _serve(self, interface: str, port: int) -> None:
        # Importing daphne's server installs its event loop, which `--help` has no use for.
        from daphne.server import Server, twisted_loop

        from config.asgi import application

        def announce_and_keep_time() -> None:
            self._clock = asyncio.ensure_future(clock.run(), loop=twisted_loop)
            self._announce(port)

        server = Server(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}"],
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_MESSAGE_BYTES,
            ready_callable=announce_and_keep_time,
        )
        server.run()
        if server.abort_start:
            raise ImproperlyConfigured(f"Port {port} cannot be opened. Choose another with --port.")
        _finish_tasks(twisted_loop)

    def _announce(self, port: int) -> None:
        self.stdout.write(f"Pens Down is ready at http://127.0.0.1:{port}/ (Ctrl-C stops it)")
        if settings.LAN_ORIGIN:
            self.stdout.write(f"Phones on this network can open {settings.LAN_ORIGIN}/")
            self.stdout.write(_qr_code(f"{settings.LAN_ORIGIN}/"))
        self.stdout.flush()


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True)
    return drawing.getvalue()


def _finish_tasks(loop: asyncio.AbstractEventLoop) -> None:
    """A transaction in flight needs the loop to publish on, or its thread would never end."""
    tasks = asyncio.all_tasks(loop)
    for task in tasks:
        task.cancel()
    loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))
