"""The real `pensdown` command, in a process of its own."""

import os
import random
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

PENSDOWN = str(Path(sys.executable).with_name("pensdown"))


# Below the range that outgoing connections draw from: one of those could take a server's port
# while it is down, or even connect to itself there.
_ports = iter(random.sample(range(20_000, 30_000), 10_000))


def free_port():
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No free port")


def wait_until(condition, seconds=60, what="a condition"):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return outcome


def environment(**extra):
    """The tests' own environment, less whatever would configure the product."""
    ours = ("PENSDOWN_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {name: str(value) for name, value in extra.items()}


def run_pensdown(*arguments, **env):
    command = [PENSDOWN, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**env), capture_output=True, text=True, timeout=120
    )


def crash(process):
    """PostgreSQL's children would outlive their parent for a while, and block its restart."""
    children = psutil.Process(process.child.pid).children()
    process.kill()
    wait_until(lambda: not any(map(is_running, children)))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A child that is ready once it has printed `ready_line`. Its output outlives restarts."""

    def __init__(self, command, env, ready_line, **popen):
        self.command = [str(word) for word in command]
        self.env, self.ready_line, self.popen = env, ready_line, popen
        self._log = tempfile.NamedTemporaryFile("ab", suffix=".log")  # noqa: SIM115
        self.child = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def output(self):
        return Path(self._log.name).read_text(errors="replace")

    def start(self):
        return self.launch().wait_until_ready()

    def launch(self):
        self._earlier = len(self.output)
        self.child = subprocess.Popen(
            self.command,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            # Out of the terminal's reach, so that its owner chooses the order of stopping.
            start_new_session=True,
            # Under a background shell job, children would inherit a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **self.popen,
        )
        return self

    def wait_until_ready(self):
        def is_ready():
            assert self.child.poll() is None, self.output
            return self.ready_line in self.output[self._earlier :]

        try:
            wait_until(is_ready, what=f"{self.command} to start")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Press Ctrl-C, and give the exit code."""
        if self.child is None:
            return None
        self.child.send_signal(signal.SIGINT)
        try:
            return self.child.wait(20)
        finally:
            self.kill()

    def kill(self):
        self.child.kill()
        self.child.wait()


class Server(Process):
    def __init__(self, folder, *flags, time_scale=1, program=PENSDOWN, cwd=None, **env):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = Path(folder)
        command = [program, "serve", "--port", str(self.port), "--data-dir", str(folder), *flags]
        env = environment(PENSDOWN_TIME_SCALE=time_scale, **env)
        super().__init__(command, env, "is ready at", cwd=cwd)

    def query(self, sql):
        with closing(sqlite3.connect(self.folder / "pensdown.sqlite3")) as database:
            return database.execute(sql).fetchall()

    def backdate(self, player, seconds):
        """Make a player's last sign of life older, and their room due."""
        with closing(sqlite3.connect(self.folder / "pensdown.sqlite3", timeout=20)) as db, db:
            earlier = f"datetime('now', '-{seconds} seconds')"
            db.execute(f"UPDATE game_presence SET heard_at = {earlier} WHERE player_id = {player}")
            rooms = f"SELECT room_id FROM game_presence WHERE player_id = {player}"
            db.execute(f"UPDATE game_liveroom SET next_due_at = {earlier} WHERE id IN ({rooms})")
