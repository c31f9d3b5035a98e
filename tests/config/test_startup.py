import subprocess
import sys

from tests.support.server import environment

# In a process of its own, since the collector's settings would outlast the test.
COMING_AND_GOING = """
import weakref
from collections import deque

import django

django.setup()
from config import startup


class Socket:
    def __init__(self):
        self.parts = [[self] for _ in range(100)]


startup.shorten_pauses()
open_sockets, in_memory, most = deque(maxlen=450), weakref.WeakSet(), 0
for _ in range(12_000):
    open_sockets.append(Socket())
    in_memory.add(open_sockets[-1])
    most = max(most, len(in_memory))
print(most)
"""


def test_closed_sockets_do_not_pile_up_in_memory(tmp_path):
    env = environment(DJANGO_SETTINGS_MODULE="config.settings", PENSDOWN_DATA_DIR=tmp_path)
    most = subprocess.check_output([sys.executable, "-c", COMING_AND_GOING], env=env, text=True)
    assert 450 <= int(most) < 3 * 450
