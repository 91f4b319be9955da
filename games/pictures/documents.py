from typing import Annotated, Literal, TypedDict

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from .animations import TO_ANIMATE
from .models import Animation


class AnimationDocument(TypedDict):
    game: str
    status: Literal["pending", "done", "failed"]
    url: Annotated[str | None, "Where to download the GIF, once it is done."]
    bytes: int | None


def animation_document(animation: Animation, request: HttpRequest) -> AnimationDocument:
    id, language = animation.game_id, animation.language
    if animation.size:
        query = {} if language == settings.LANGUAGE_CODE else {"language": language}
        url = request.build_absolute_uri(reverse("game_animation", args=[id], query=query))
        return {"game": id, "status": "done", "url": url, "bytes": animation.size}
    has_failed = TO_ANIMATE.failures().filter(row=str(animation.pk), retry_at=None).exists()
    return {"game": id, "status": "failed" if has_failed else "pending", "url": None, "bytes": None}
