from typing import Any

from rest_framework import serializers

from .models import valid_name


def _password(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=1000, trim_whitespace=False, **options)


class Credentials(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=100)
    password = _password()


class Registration(serializers.Serializer[Any]):
    username = serializers.CharField(validators=[valid_name])
    password = _password(help_text="At least 8 characters, and not a common one.")
    bot = serializers.BooleanField(default=False, help_text="Bots have a board of their own.")


class Confirmation(serializers.Serializer[Any]):
    current_password = _password(default="", help_text="A guest has none.")


class PasswordChange(Confirmation):
    username = serializers.CharField(required=False, help_text="A registered name cannot change.")
    password = _password()
    revoke_tokens = serializers.BooleanField(
        default=False, help_text="Revoke every token but the one that this request came with."
    )


class TokenLabel(serializers.Serializer[Any]):
    label = serializers.CharField(max_length=60, allow_blank=True, default="")  # type: ignore[assignment]


class SignIn(Credentials, TokenLabel):
    pass
