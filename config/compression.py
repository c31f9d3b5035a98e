"""gzip for pages, styles and scripts, so that no proxy or build step is needed for it."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

KINDS = ("text/", "application/json", "image/svg")


class CompressText(GZipMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        # Compressing makes an ETag weak, and WhiteNoise knows only its own strong one.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(KINDS)
        if is_text and response.status_code == 200:
            return super().process_response(request, response)
        return response
