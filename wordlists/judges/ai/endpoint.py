"""A language model behind the chat completions API that most servers share."""

import json
import ssl
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TypeVar

import httpx
import msgspec

from wordlists.judges.ai import chat_prompt
from wordlists.judges.ai.model import Look, ModelFailed, Question
from wordlists.judges.rulings import Ruling
from wordlists.languages.alphabets import ALPHABETS
from wordlists.text import tidy

T = TypeVar("T")

LONGEST_REPLY = 256 * 1024
LONGEST_CAUSE = 300


class Message(msgspec.Struct):
    content: str


class Choice(msgspec.Struct):
    message: Message


class Completion(msgspec.Struct):
    choices: list[Choice]


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    name: str
    key: str = field(default="", repr=False)
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)
    """Fields to add to each request. One that is None is left out, even if it is ours."""
    languages: Collection[str] = tuple(ALPHABETS)
    at_once: int = 32

    @property
    def accepts_in(self) -> Collection[str]:
        return self.languages

    @property
    def looks(self) -> Sequence[Look]:
        return (self.rule,)

    async def rule(self, question: Question) -> Ruling:
        read = partial(chat_prompt.read_ruling, question=question)
        return await self._ask(chat_prompt.for_ruling(question), read)

    async def propose(self, language: str, category: str, letter: str) -> list[str]:
        chat = chat_prompt.for_words(language, category, letter)
        return await self._ask(chat, chat_prompt.read_words)

    async def _ask(self, chat: chat_prompt.Chat, read: Callable[[str], T]) -> T:
        """The caller sets the deadline. httpx times each read alone, which a trickle outlasts."""
        fields = {"model": self.name, **chat.fields(), **self.extra}
        try:
            reply = await self._post({k: v for k, v in fields.items() if v is not None})
        except httpx.HTTPError as error:
            raise ModelFailed(f"the endpoint is out of reach ({type(error).__name__})") from None
        try:
            return read(msgspec.json.decode(reply, type=Completion).choices[0].message.content)
        except (msgspec.DecodeError, ValueError, LookupError, RecursionError):
            raise ModelFailed(
                f"the reply is not what was asked for: {self._cause(reply)}"
            ) from None

    async def _post(self, request: dict[str, Any]) -> bytes:
        # Uncompressed, so that the limit on its size holds.
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        async with (
            httpx.AsyncClient(timeout=None, verify=_tls(), headers=headers) as client,
            client.stream("POST", self._address(), content=json.dumps(request)) as response,
        ):
            reply = b""
            async for chunk in response.aiter_raw():
                if len(reply := reply + chunk) > LONGEST_REPLY:
                    raise ModelFailed("the reply is too long")
        if not response.is_success:
            status = f"the endpoint answered HTTP {response.status_code}"
            raise ModelFailed(f"{status} {self._cause(reply)}".strip())
        return reply

    def _cause(self, body: bytes) -> str:
        """Some services quote the key that they refused. It goes before the text is cut short."""
        url, text = httpx.URL(self.url), body.decode(errors="replace").replace("\\/", "/")
        secrets = [self.key, url.password, *url.params.values()]
        for secret in sorted(filter(None, secrets), key=len, reverse=True):
            text = text.replace(secret, "***")
        return tidy(text)[:LONGEST_CAUSE]

    def _address(self) -> httpx.URL:
        """People give the server alone, its API's root or the whole address."""
        url = httpx.URL(self.url)
        root = url.path.rstrip("/").removesuffix("/chat/completions") if url.path != "/" else "/v1"
        return url.copy_with(path=f"{root}/chat/completions")


@cache
def _tls() -> ssl.SSLContext:
    """Making one reads every root certificate, and each client would make its own."""
    return httpx.create_ssl_context()
