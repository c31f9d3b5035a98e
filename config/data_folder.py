"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, Timeout
from platformdirs import user_data_path

WANTS_AI = "ai-judge-is-on"


def locate() -> Path:
    chosen = os.environ.get("PENSDOWN_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else usual()


def usual() -> Path:
    return user_data_path("pensdown", appauthor=False).absolute()


def ensure(folder: Path) -> Path:
    with _explaining_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Read the key, making it the first time."""
    path = ensure(folder) / "secret-key"
    with _explaining_errors(folder):
        if not path.exists():
            with FileLock(folder / "secret-key.lock"):
                if not path.exists():
                    _write_privately(path, secrets.token_urlsafe(50))
        key = path.read_text(encoding="ascii", errors="ignore").strip()
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key will be made.")
    return key


def wants_ai(folder: Path) -> bool:
    # `Path.exists` raises if the folder may not be read, as can happen on the full stack.
    return os.access(folder / WANTS_AI, os.F_OK)


def remember_ai(folder: Path, is_wanted: bool) -> None:
    with _explaining_errors(folder):
        if is_wanted:
            (ensure(folder) / WANTS_AI).touch()
        else:
            (folder / WANTS_AI).unlink(missing_ok=True)


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other servers out of the folder. The system lets go if this process is killed."""
    lock = FileLock(folder / "server.lock", blocking=False)
    with _explaining_errors(folder):
        tempfile.TemporaryFile(dir=folder).close()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def being_prepared(folder: Path) -> Iterator[None]:
    """Wait for any other command that is migrating the database or loading its lists."""
    lock = FileLock(folder / "prepare.lock")
    with _explaining_errors(folder):
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _write_privately(path: Path, text: str) -> None:
    # A temporary file is born readable by its owner alone, and the rename is all or nothing.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(text)
    Path(file.name).replace(path)


@contextmanager
def _explaining_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise ImproperlyConfigured(
            f"Another Pens Down server is using {folder}. Stop it, or choose another --data-dir."
        ) from None
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Choose another with --data-dir or PENSDOWN_DATA_DIR."
        ) from None
