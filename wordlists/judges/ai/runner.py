"""The local model's process: `python -m wordlists.judges.ai.runner [FILE]`.

It fetches and loads the model, and then answers llama.cpp's completion requests. Requests and
replies are lines of JSON on standard input and output. It ends when its input does, so it does
not outlast a game that is killed. Nothing else imports this, since it needs the extra `ai`.
"""

import json
import logging
import os
import secrets
import signal
import sys
import tempfile
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from filelock import FileLock
from tqdm import tqdm

from wordlists.judges.ai import default_model
from wordlists.judges.ai.default_model import gigabytes
from wordlists.judges.ai.local_prompt import PROMPTS

try:
    import huggingface_hub
    import psutil
    import xllamacpp
except ImportError as missing:
    advice = "It needs the extra pensdown[ai], and on Linux the package libgomp1"
    print(json.dumps({"error": {"message": f"{missing}. {advice}"}}))
    sys.exit()

TOKENS_A_SLOT = 768
MOST_THREADS = 4
MEMORY_BEYOND_THE_FILE = 500e6
STDOUT, STDERR = 1, 2


class CannotStart(Exception):
    pass


class ProgressBar(tqdm):  # type: ignore[type-arg]
    """The hub's own bar stays silent in a log, where a long download would look like a hang."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pace = {"mininterval": 0.5 if sys.stderr.isatty() else 15, "maxinterval": 15}
        super().__init__(*args, **kwargs | pace)


class Runner:
    def __init__(self) -> None:
        # Whatever a library prints must not land among the replies.
        self._replies = os.fdopen(os.dup(STDOUT), "w")
        os.dup2(STDERR, STDOUT)
        self._requests: SimpleQueue[str] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def run(self, file: str) -> None:
        try:
            server = _load(Path(file) if file else self._fetch())
        except CannotStart as cause:
            self._send({"error": {"message": str(cause)}})
            return
        self._send({"loaded": True})
        while True:
            self._send(server.handle_completions(json.loads(self._requests.get())))

    def _listen(self) -> None:
        for line in sys.stdin:
            self._requests.put(line)
        os._exit(0)

    def _send(self, message: dict[str, Any]) -> None:
        print(json.dumps(message), file=self._replies, flush=True)

    def _fetch(self) -> Path:
        where = default_model.REPOSITORY, default_model.FILE
        revision = default_model.REVISION
        if isinstance(had := huggingface_hub.try_to_load_from_cache(*where, None, revision), str):
            return Path(had)
        _require_memory(default_model.SIZE)
        folder = huggingface_hub.constants.HF_HUB_CACHE
        self._send({"news": f"Downloading {default_model.NAME} ({gigabytes()}) to {folder}"})
        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
        try:
            return _download(Path(folder))
        except Exception as error:  # The client raises its own, its transport's and the system's.
            cause = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
            raise CannotStart(f"the download failed ({cause})") from None


def _download(cache: Path) -> Path:
    """The hub's client neither resumes a download that was killed, nor deletes what it left."""
    folder = cache / f"models--{default_model.REPOSITORY.replace('/', '--')}"
    with FileLock(folder / "pensdown.lock"):
        for leftover in folder.glob("blobs/*.incomplete"):
            leftover.unlink()
        return Path(
            huggingface_hub.hf_hub_download(
                default_model.REPOSITORY,
                default_model.FILE,
                revision=default_model.REVISION,
                token=False,
                tqdm_class=ProgressBar,
            )
        )


def _require_memory(file_size: int) -> None:
    needed, free = file_size + MEMORY_BEYOND_THE_FILE, psutil.virtual_memory().available
    if free < needed:
        raise CannotStart(f"it needs {gigabytes(needed)} of memory, and {gigabytes(free)} is free")


def _load(file: Path) -> xllamacpp.Server:
    if not file.is_file():
        raise CannotStart(f"there is no file {file}")
    _require_memory(file.stat().st_size)
    # llama.cpp tells why it failed only in its log, which is too wordy for the game's.
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        os.dup2(log.fileno(), STDOUT)
        os.dup2(log.fileno(), STDERR)
        try:
            return xllamacpp.Server(_parameters(file))
        except (RuntimeError, MemoryError):
            log.seek(0)
            cause = log.readline().strip()
            raise CannotStart(
                f"{file.resolve()} cannot be loaded ({cause}). If it is damaged, delete it"
            ) from None


def _parameters(file: Path) -> xllamacpp.CommonParams:
    chosen = xllamacpp.CommonParams()
    chosen.model.path = str(file)
    # Mapping the file would hold it in memory twice, since its weights are repacked.
    chosen.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    chosen.n_parallel, chosen.n_ctx = len(PROMPTS), len(PROMPTS) * TOKENS_A_SLOT
    chosen.cache_ram_mib, chosen.cache_idle_slots, chosen.fit_params = 0, False, False
    chosen.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else MOST_THREADS
    threads = min(psutil.cpu_count(logical=False) or 1, allowed, MOST_THREADS)
    chosen.cpuparams.n_threads = chosen.cpuparams_batch.n_threads = threads
    # It always opens a port on loopback. We do not use that, and with this key nobody else can.
    chosen.api_keys, chosen.ui, chosen.n_threads_http = [secrets.token_hex()], False, 1
    chosen.verbosity = 1
    return chosen


if __name__ == "__main__":
    # Windows sends Ctrl-C here too. The game stops first, and this then sees its input end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    Runner().run("".join(sys.argv[1:]))
