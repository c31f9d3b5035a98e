"""The game's handle on the local model's process, which is restarted when it dies."""

import asyncio
import atexit
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from wordlists.judges.ai.local_prompt import PROMPTS, Message
from wordlists.judges.ai.model import ModelFailed

T = TypeVar("T")
Say = Callable[[str], object]

RESTART_AFTER = 1.0
# A process that takes longer over one answer is stuck, and is killed.
STUCK_AFTER = 60.0
DEATHS = {
    "SIGKILL": "it was killed, most likely for lack of memory",
    "SIGILL": "this processor lacks instructions that it needs, such as AVX2",
}


class ModelProcess:
    def __init__(self, file: Path | None) -> None:
        """Without a file, it runs the default model."""
        self.is_ready = False
        self._file = file
        self._child: subprocess.Popen[str]
        self._is_exiting = False
        self._in_use = threading.Lock()

    def start(self, say: Say) -> None:
        """Returns once the model has read its instructions. Raises `ModelFailed`."""
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.runner", str(self._file or "")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,  # Out of reach of the terminal's Ctrl-C.
            env={"HF_HUB_DISABLE_TELEMETRY": "1", **os.environ},
        )
        # While it loads the model, it would not notice that its input has ended.
        atexit.register(self._kill_at_exit)
        try:
            while news := self._receive().get("news"):
                say(news)
            for prompt in PROMPTS:
                self.complete(prompt.request())
        except ModelFailed:
            self._clear_away()
            raise
        self.is_ready = True

    def keep_running(self, say: Say, ready_line: str) -> None:
        """For a thread of its own. Raises `ModelFailed` when a start fails."""
        while True:
            self.start(say)
            say(ready_line)
            self._child.wait()
            self._clear_away()
            # The game may be stopping too, and then there is nothing to tell.
            time.sleep(RESTART_AFTER)
            say("The AI judge's process died, and is being started again.")

    async def run(self, work: Callable[[], T]) -> T:
        """Give `work`, which calls `complete`, the process to itself."""
        return await asyncio.to_thread(self._run, work)

    def complete(self, request: Message) -> Message:
        with suppress(OSError):  # It has died, and `_receive` says how.
            print(json.dumps(request), file=self._child.stdin, flush=True)
        return self._receive()

    def _run(self, work: Callable[[], T]) -> T:
        with self._in_use:
            if not self.is_ready:
                raise ModelFailed("its process is not running")
            watchdog = threading.Timer(STUCK_AFTER, self._child.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                return work()
            finally:
                watchdog.cancel()

    def _receive(self) -> Message:
        assert self._child.stdout
        line = self._child.stdout.readline()
        if self._is_exiting:
            sys.exit()  # It ends only this thread, and without a word.
        if not line.endswith("\n"):
            raise ModelFailed(_cause_of_death(self._child.wait()))
        message: Message = json.loads(line)
        if "error" in message:
            raise ModelFailed(message["error"]["message"])
        return message

    def _kill_at_exit(self) -> None:
        self._is_exiting = True
        self._child.kill()

    def _clear_away(self) -> None:
        self.is_ready = False
        self._child.kill()
        with self._in_use, suppress(OSError), self._child:
            pass  # Leaving the block closes its pipes.


def _cause_of_death(exit_code: int) -> str:
    ending = signal.Signals(-exit_code).name if exit_code < 0 else f"exit code {exit_code}"
    return DEATHS.get(ending, f"its process ended with {ending}")
