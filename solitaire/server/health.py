from django.http import HttpRequest, JsonResponse


def healthz(request: HttpRequest) -> JsonResponse:
    """The process is serving."""
    return JsonResponse({"status": "ok"})
