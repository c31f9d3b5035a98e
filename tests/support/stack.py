"""The services of docker-compose.yml as plain processes on loopback.

Each runs the file's command with the file's environment. Flags are only added, to give it a
private port or folder.
"""

import json
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest
import redis

from tests.support import compose
from tests.support.server import PENSDOWN, Process, environment, free_port, wait_until

SECRETS = ("PENSDOWN_SECRET_KEY", "POSTGRES_PASSWORD", "REDIS_PASSWORD")
# PostgreSQL refuses to run as root.
POSTGRES_USER = {"user": "postgres"} if os.geteuid() == 0 else {}


class MissingProgram(Exception):
    pass


def program(name):
    # Debian keeps servers off the PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: -float(p.parent.name))
    folders = [*map(str, debian), os.environ["PATH"], "/usr/sbin"]
    if path := shutil.which(name, path=os.pathsep.join(folders)):
        return path
    raise MissingProgram(
        f"{name} is not installed. On Debian: "
        "apt install postgresql redis-server, and for the tests nginx-light docker-compose"
    )


@contextmanager
def new_stack(**settings):
    """For tests: a stack in a temporary folder, skipped if a program is missing."""
    try:
        with Stack(**settings) as stack:
            yield stack
    except MissingProgram as missing:
        pytest.skip(str(missing))


class Stack:
    def __init__(self, folder=None, **settings):
        self._exits = ExitStack()
        self.folder = Path(folder or self._exits.enter_context(tempfile.TemporaryDirectory()))
        self.folder = self.folder.absolute()
        self.folder.mkdir(mode=0o711, parents=True, exist_ok=True)
        self.folder.chmod(0o711)
        self.secrets, self.settings = self._secrets(), settings
        self.services = compose.services(self.secrets)
        self.ports = {"postgres": free_port(), "redis": free_port()}
        self.processes, self.webs = {}, []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._exits.close()

    def __getitem__(self, name):
        return self.processes[name]

    @property
    def env(self):
        env = dict(self.services["web"]["environment"])
        for name, service, port in [
            ("DATABASE_URL", "postgres", 5432),
            ("REDIS_URL", "redis", 6379),
        ]:
            env[name] = env[name].replace(f"@{service}:{port}", f"@127.0.0.1:{self.ports[service]}")
        return env | self.settings

    @property
    def output(self):
        """What the product's own processes have printed."""
        return "".join(p.output for name, p in self.processes.items() if name not in self.ports)

    def start(self, webs=1, port=None):
        """The product's processes start at once, as they do under Compose."""
        self.start_postgres()
        self.start_redis()
        processes = [self.add("web", port and port + n) for n in range(webs)]
        for process in [*processes, self.add("worker"), self.add("beat")]:
            process.wait_until_ready()
        return self.wait_until_healthy()

    def start_postgres(self):
        data, config = self.folder / "postgres", self.services["postgres"]["environment"]
        is_new = not (data / "PG_VERSION").exists()
        if is_new:
            self._make_cluster(data, config)
        name, *flags = self.services["postgres"]["command"]
        private = ["-D", data, "-h", "127.0.0.1", "-p", self.ports["postgres"], "-k", ""]
        ready = "ready to accept connections"
        command = [program(name), *flags, *private]
        postgres = Process(command, environment(LC_ALL="C"), ready, cwd="/", **POSTGRES_USER)
        self._own("postgres", postgres).wait_until_ready()
        if is_new:
            self.query(f"CREATE DATABASE {config['POSTGRES_DB']}", dbname="postgres")

    def start_redis(self):
        name, *flags = self.services["redis"]["command"]
        private = ["--bind", "127.0.0.1", "--port", self.ports["redis"], "--dir", self.folder]
        server = Process([program(name), *flags, *private], environment(), "Ready to accept")
        self._own("redis", server).wait_until_ready()

    def add(self, service, port=None, **env):
        """Launch one more web, worker, judge or beat. The second web is named "web2"."""
        number = sum(name.startswith(service) for name in self.processes) + 1
        name = f"{service}{number}" if number > 1 else service
        _, *command = self.services[service]["command"]
        port, metrics_port, alive = port or free_port(), free_port(), self.folder / f"{name}.alive"
        private = {
            "web": ["--host", "127.0.0.1", "--port", port, "--metrics", metrics_port],
            "worker": ["--metrics", metrics_port, "--alive-file", alive],
            "judge": ["--metrics", metrics_port, "--alive-file", alive],
            "beat": ["--alive-file", alive],
        }[service]
        process = Process([PENSDOWN, *command, *private], environment(**self.env | env), "is ready")
        process.url, process.metrics_url = (f"http://127.0.0.1:{p}" for p in (port, metrics_port))
        process.alive_file = alive
        if service == "web":
            self.webs.append(process)
        return self._own(name, process)

    def health(self):
        return httpx.get(f"{self['web'].url}/healthz", trust_env=False, timeout=20)

    def wait_until_healthy(self):
        wait_until(lambda: self.health().is_success, what="a healthy stack")
        return self

    def query(self, sql, parameters=None, **connection):
        with psycopg.connect(self.env["DATABASE_URL"], autocommit=True, **connection) as database:
            cursor = database.execute(sql, parameters)
            return cursor.fetchall() if cursor.description else None

    def redis(self):
        return redis.Redis.from_url(self.env["REDIS_URL"])

    @contextmanager
    def without_redis(self, fault):
        """A Redis that is "killed" refuses connections. One that is "hung" never answers."""
        server = self["redis"]
        if fault == "killed":
            server.kill()
        else:
            server.child.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            if fault == "killed":
                server.start()
            else:
                server.child.send_signal(signal.SIGCONT)

    def _own(self, name, process):
        self.processes[name] = process
        self._exits.callback(process.stop)
        return process.launch()

    def _secrets(self):
        path = self.folder / "secrets.json"
        if not path.exists():
            path.touch(mode=0o600)
            path.write_text(json.dumps({name: secrets.token_hex(32) for name in SECRETS}))
        return json.loads(path.read_text())

    def _make_cluster(self, data, config):
        data.mkdir(mode=0o700, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=self.folder) as password:
            print(config["POSTGRES_PASSWORD"], file=password, flush=True)
            if POSTGRES_USER:
                shutil.chown(data, "postgres")
                shutil.chown(password.name, "postgres")
            command = [program("initdb"), "-D", data, "-U", config["POSTGRES_USER"], "-E", "UTF8"]
            command += ["--no-locale", "--auth=scram-sha-256", f"--pwfile={password.name}"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd="/", **POSTGRES_USER)
