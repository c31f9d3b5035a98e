"""One request to a language model, over the chat completions API that most servers share."""

import json
import ssl
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import httpx
import msgspec

from wordlists.judges import prompt
from wordlists.judges.rulings import Case, JudgeFailed, Ruling

LONGEST_REPLY = 256 * 1024


class Message(msgspec.Struct):
    content: str


class Choice(msgspec.Struct):
    message: Message


class Completion(msgspec.Struct):
    choices: list[Choice]


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    model: str
    key: str = field(default="", repr=False)

    async def ask(self, language: str, cases: Sequence[Case]) -> list[Ruling]:
        """The caller sets the deadline. httpx times each read alone, which a trickle outlasts."""
        try:
            reply = await self._post(self._request(language, cases))
            content = msgspec.json.decode(reply, type=Completion).choices[0].message.content
            return prompt.read_rulings(content, language, cases)
        except httpx.HTTPError as error:
            raise JudgeFailed(f"the endpoint is out of reach ({type(error).__name__})") from None
        except (msgspec.DecodeError, ValueError, LookupError, RecursionError):
            raise JudgeFailed("the reply is not a verdict on each answer") from None

    def _request(self, language: str, cases: Sequence[Case]) -> dict[str, Any]:
        schema = {"name": "rulings", "strict": True, "schema": prompt.schema(len(cases))}
        return {
            "model": self.model,
            "messages": prompt.messages(language, cases),
            "response_format": {"type": "json_schema", "json_schema": schema},
            "temperature": 0,
        }

    async def _post(self, request: dict[str, Any]) -> bytes:
        # Uncompressed, so that the limit on its size holds.
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        async with (
            httpx.AsyncClient(timeout=None, verify=_tls(), headers=headers) as client,
            client.stream("POST", self._address(), content=json.dumps(request)) as response,
        ):
            if not response.is_success:
                raise JudgeFailed(f"the endpoint answered HTTP {response.status_code}")
            reply = b""
            async for chunk in response.aiter_raw():
                if len(reply := reply + chunk) > LONGEST_REPLY:
                    raise JudgeFailed("the reply is too long")
            return reply

    def _address(self) -> httpx.URL:
        """People give the server alone, its API's root or the whole address."""
        url = httpx.URL(self.url)
        root = url.path.rstrip("/").removesuffix("/chat/completions") if url.path != "/" else "/v1"
        return url.copy_with(path=f"{root}/chat/completions")


@cache
def _tls() -> ssl.SSLContext:
    """Making one reads every root certificate, and each client would make its own."""
    return httpx.create_ssl_context()
