from typing import TypedDict

from .models import Star


class StarDocument(TypedDict):
    variant: str


def star_document(star: Star) -> StarDocument:
    return {"variant": star.variant}
