"""`make stack`: the five processes of docker-compose.yml, without Docker."""

import argparse
import os
import signal
import sys
import time
from contextlib import suppress

from tests.support.stack import MissingProgram, Stack


def supervise(stack):
    """Relay the logs, and restart what dies, as Compose's restart policy would."""
    shown = {name: len(process.output) for name, process in stack.processes.items()}
    while True:
        time.sleep(0.5)
        for name, process in stack.processes.items():
            output = process.output
            for line in output[shown[name] :].splitlines():
                print(f"{name:8} | {line}", flush=True)
            shown[name] = len(output)
            if process.child.poll() is not None:
                print(f"{name:8} | restarted as process {process.launch().child.pid}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="make stack", description=__doc__)
    parser.add_argument("--dir", help="keep the data here; by default it is deleted at the end")
    parser.add_argument("--port", type=int, help="of the first web process; default: a free one")
    parser.add_argument("--webs", type=int, default=1, help="how many web processes")
    chosen = parser.parse_args()
    settings = {name: value for name, value in os.environ.items() if name.startswith("PENSDOWN_")}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), Stack(chosen.dir, **settings) as stack:
        print(f"Starting in {stack.folder}", flush=True)
        stack.start(chosen.webs, chosen.port)
        for name, process in stack.processes.items():
            print(f"{name:8} | process {process.child.pid}")
        print(f"PostgreSQL is on port {stack.ports['postgres']}, Redis on {stack.ports['redis']}.")
        for web in stack.webs:
            print(f"Pens Down is ready at {web.url}/ (Ctrl-C stops it)", flush=True)
        supervise(stack)


if __name__ == "__main__":
    try:
        main()
    except (MissingProgram, AssertionError) as problem:
        sys.exit(str(problem))
