"""Running long work outside the web process.

A busy thread there would hold Python's lock, which a match needs again after every row it reads.
"""

import multiprocessing
import pickle
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar

import django
from django.utils import translation

R = TypeVar("R")


def run(work: Callable[[], R]) -> R:
    """Give what `work` gives, or raise what it raises. Both, and `work`, must pickle."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    arguments = pickle.dumps(work), translation.get_language(), sender
    child = context.Process(target=_work, args=arguments, daemon=True)
    with receiver:
        with sender:
            child.start()
        result: R | Exception = receiver.recv()
    child.join()
    if isinstance(result, Exception):
        raise result
    return result


def _work(pickled: bytes, language: str, sender: Connection) -> None:
    django.setup()  # Before unpickling, which imports models.
    translation.activate(language)
    try:
        result = pickle.loads(pickled)()
    except Exception as error:
        result = error
    sender.send(result)
