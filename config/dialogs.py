"""Pages that htmx loads into a dialog, so that a player can sign up without leaving the table."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def redirect_whole_page(get_response: View) -> View:
    """Left alone, the browser would follow a redirect unseen, and put that page in the dialog."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "HX-Request" in request.headers and response.has_header("Location"):
            response.status_code = 200
            response["HX-Redirect"] = response["Location"]
            del response["Location"]
        return response

    return middleware
