"""Who sent a request."""

from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from solitaire.api.problems import required

from .models import Player, Token
from .tokens import find_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        if header := request.META.get("HTTP_AUTHORIZATION"):
            token = find_token(header)
            return token.player, token
        return None


def viewer(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def signed_in(request: HttpRequest) -> Player:
    return required(viewer(request))
