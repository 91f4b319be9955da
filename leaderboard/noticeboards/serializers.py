from typing import Any

from rest_framework import serializers

from solitaire.api.bodies import Checked

from .models import LONGEST_DESCRIPTION, LONGEST_NOTICE


class TextField(serializers.CharField):
    """Optional text, which an empty string or `null` takes away."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, allow_blank=True, allow_null=True, **options)

    def run_validation(self, data: Any = serializers.empty) -> str:
        return super().run_validation(data) or ""


class Texts(serializers.Serializer[Any]):
    description = TextField(max_length=LONGEST_DESCRIPTION, help_text="Plain text.")
    notice = TextField(
        max_length=LONGEST_NOTICE, help_text="Pinned to its page. Empty takes it down."
    )


def pop_texts(terms: Checked) -> Checked:
    """Take out what is for `Noticeboard.write`."""
    return {name: terms.pop(name) for name in ("description", "notice") if name in terms}
