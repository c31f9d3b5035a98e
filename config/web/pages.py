"""Django's handler for HTTP, on a few standing threads.

Django's own starts a thread for each request, without limit, so a rush of visitors would take the
processor and the database connections that matches need.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

# Slow work has its own threads: hashing a password takes part of a second, an import far longer.
_PAGES = ThreadPoolExecutor(3, thread_name_prefix="pages")
_ACCOUNT_FORMS = ThreadPoolExecutor(3, thread_name_prefix="accounts")
_ADMIN = ThreadPoolExecutor(2, thread_name_prefix="admin")


class Pages(ASGIHandler):
    def load_middleware(self, is_async: bool = False) -> None:
        """No view is async, so a request need not go back to the sockets' loop at each step."""
        super().load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        # In a new context, or the thread's last visitor would leave their language to this one.
        answer = _threads_for(scope).submit(Context().run, self._answer, scope, body)
        await self.send_response(await asyncio.wrap_future(answer), send)

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            try:
                return _read_whole(response)
            finally:
                response.close()  # This also gives a pooled database connection back.


def _threads_for(scope: Any) -> ThreadPoolExecutor:
    if scope["path"].startswith("/admin/"):
        return _ADMIN
    is_account_form = scope["method"] == "POST" and scope["path"].startswith("/accounts/")
    return _ACCOUNT_FORMS if is_account_form else _PAGES


def _read_whole(response: HttpResponseBase) -> HttpResponseBase:
    """Only static files are streamed, and they are small."""
    if not isinstance(response, StreamingHttpResponse):
        return response
    whole = HttpResponse(response.getvalue(), status=response.status_code)
    whole.headers = response.headers
    return whole
