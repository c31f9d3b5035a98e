"""Players without browsers, who fill a room beside those that have one."""

import asyncio
import threading

from tests.support.client import Client


class Crowd:
    """They live on a thread of their own, and so answer pings while a test drives its browsers."""

    def __init__(self, url):
        self.url, self.people, self._loop = url, [], asyncio.new_event_loop()

    def __enter__(self):
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.each(lambda person, _: person.close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def each(self, act, values=None):
        """`act` gets each person, and the value in their place. All act at once."""

        async def together():
            pairs = zip(self.people, self.people if values is None else values, strict=False)
            await asyncio.gather(*(act(*pair) for pair in pairs))

        asyncio.run_coroutine_threadsafe(together(), self._loop).result(90)
        return self

    def join(self, host, names):
        async def join(person, name):
            await person.join(code)
            await person.send("rename", name=name)
            await person.until(lambda: person.pulse["name"] == name)

        code, self.people = host.room.get_attribute("data-code"), [Client(self.url) for _ in names]
        return self.each(join, names)

    def write(self, sheets):
        async def write(person, words):
            await person.reach("writing")
            await person.save([*words, *[""] * (person.boxes - len(words))])

        return self.each(write, sheets)

    def send(self, type, count=None, **fields):
        """From everyone, or the first `count`."""
        return self.each(lambda person, _: person.send(type, **fields), self.people[:count])
