from django.http import HttpRequest, HttpResponse, JsonResponse


def manifest(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"name": "Pens Down"}, content_type="application/manifest+json")


def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(content_type="text/javascript")
