from typing import Annotated, TypedDict

from oauth2_provider.models import Application

from solitaire.api.values import Time, iso


class AppDocument(TypedDict):
    id: Annotated[str, "Its `client_id`, which is no secret."]
    name: str
    redirect_uris: list[str]
    created_at: Time


def app_document(app: Application) -> AppDocument:
    return {
        "id": app.client_id,
        "name": app.name,
        "redirect_uris": app.redirect_uris.split(),
        "created_at": iso(app.created),
    }
