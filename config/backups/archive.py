"""The file: a ZIP of a manifest and, for each table, lines of JSON that each hold some rows."""

import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.core.management import CommandError

# Raise it when the layout changes, and go on reading the earlier ones. Migrations need no new one.
FORMAT = 1
MANIFEST = "pensdown-backup.json"
STANDARD_STREAM = "-"
# zipfile raises the last four for a missing member or a damaged header.
DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    msgspec.DecodeError,
    KeyError,
    OSError,
    RuntimeError,
    ValueError,
)
WORTH_COUNTING = {
    "accounts": "accounts_user",
    "matches": "game_playedmatch",
    "words": "wordlists_word",
}

Row = Sequence[Any]
Migration = tuple[str, str]
"""Its app and its name."""


class Table(msgspec.Struct):
    columns: list[str]
    rows: int
    last_id: int | None
    """The highest id ever given out, though its row may have been deleted."""


class Label(msgspec.Struct):
    """What the manifest of every format has."""

    format: int
    release: str


class Manifest(Label):
    taken_at: datetime
    migrations: list[Migration]
    tables: dict[str, Table]

    @property
    def summary(self) -> str:
        counts = ((noun, self.tables.get(name)) for noun, name in WORTH_COUNTING.items())
        return ", ".join(f"{noun} {table.rows:,}" for noun, table in counts if table)


class Writer:
    def __init__(self, zip_file: ZipFile) -> None:
        self._zip = zip_file

    def add_table(self, name: str, batches: Iterable[Sequence[Row]]) -> int:
        """Gives the number of rows."""
        count = 0
        with self._zip.open(f"{name}.jsonl", "w", force_zip64=True) as lines:
            for batch in batches:
                lines.write(msgspec.json.encode(batch) + b"\n")
                count += len(batch)
        return count

    def add_manifest(self, manifest: Manifest) -> None:
        self._zip.writestr(MANIFEST, msgspec.json.encode(manifest))


class Reader:
    def __init__(self, zip_file: ZipFile) -> None:
        self._zip = zip_file
        manifest = zip_file.read(MANIFEST)
        label = msgspec.json.decode(manifest, type=Label)
        if label.format > FORMAT:
            raise from_a_later_release(label.release, f"format {label.format}")
        self.manifest = msgspec.json.decode(manifest, type=Manifest)
        # Read through once, so that damage is found before the database is touched.
        for name, table in self.manifest.tables.items():
            if sum(map(len, self.batches(name))) != table.rows:
                raise BadZipFile(name)

    def batches(self, name: str) -> Iterator[list[list[Any]]]:
        with self._zip.open(f"{name}.jsonl") as lines:
            for line in lines:
                yield msgspec.json.decode(line, type=list[list[Any]])


def from_a_later_release(release: str, novelty: str) -> CommandError:
    return CommandError(
        f"The backup comes from a later Pens Down ({release}, with {novelty}). "
        "Upgrade this one, then restore it."
    )


@contextmanager
def writing(name: str) -> Iterator[Writer]:
    """Nothing reaches the file, or standard output, unless the whole backup succeeds."""
    try:
        with (
            _for_standard_output() if name == STANDARD_STREAM else _replacing(name) as file,
            ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zip_file,
        ):
            yield Writer(zip_file)
    except OSError as error:
        raise CommandError(f"Cannot write {name} ({error.strerror}).") from None


@contextmanager
def reading(name: str) -> Iterator[Reader]:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(_seekable(name))
        except OSError as error:
            raise CommandError(f"Cannot read {name} ({error.strerror}).") from None
        try:
            reader = Reader(stack.enter_context(ZipFile(file)))
        except DAMAGE:
            raise CommandError(
                f"{'The input' if name == STANDARD_STREAM else name} is not a file from "
                "`pensdown backup`, or it is damaged or cut short. Nothing was changed."
            ) from None
        yield reader


@contextmanager
def _replacing(name: str) -> Iterator[IO[bytes]]:
    path = Path(os.path.realpath(name))
    if path.is_dir() or name.endswith(("/", os.sep)):
        raise CommandError(f"{name} is a folder. Name a file, such as {Path(name, 'site.backup')}.")
    if path.exists() and not _may_replace(path):
        raise CommandError(f"{name} exists and is not a backup. Choose another name.")
    # A temporary file is born readable by its owner alone, and the rename is all or nothing.
    descriptor, part = tempfile.mkstemp(dir=path.parent, prefix="pensdown-", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file)
        Path(part).replace(path)
    finally:
        Path(part).unlink(missing_ok=True)


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with ZipFile(path) as zip_file:
            return MANIFEST in zip_file.namelist()
    except BadZipFile:
        return path.stat().st_size == 0


@contextmanager
def _for_standard_output() -> Iterator[IO[bytes]]:
    """By way of a file, so that a slow reader does not keep the database's snapshot open."""
    if sys.stdout.isatty():
        raise CommandError("A backup is not text. Name a file, or pipe it to a program.")
    with tempfile.TemporaryFile() as file:
        yield file
        file.seek(0)
        shutil.copyfileobj(file, sys.stdout.buffer)
        sys.stdout.buffer.flush()


@contextmanager
def _seekable(name: str) -> Iterator[IO[bytes]]:
    """A ZIP is read from its end, so a pipe is copied to a file first."""
    with sys.stdin.buffer if name == STANDARD_STREAM else Path(name).open("rb") as source:
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as file:
            shutil.copyfileobj(source, file)
            yield file
