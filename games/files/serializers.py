from typing import IO, Any, TypedDict

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.parsers import BaseParser
from rest_framework.request import Request

from games.variants.serializers import VariantField
from solitaire.api.bodies import read_object, sent
from solitaire.api.problems import Invalid, TooLarge
from solitaire.api.size_limits import MAX_BYTES, MAX_FILE_BYTES
from solitaire.engine.sentences import Grouped, Sentence

LONGEST_PREVIEW = 4_000  # characters, which are read once for every variant
_TOO_LONG = Sentence("A board may have at most {count} characters.", count=Grouped(LONGEST_PREVIEW))


class Pasted(serializers.Serializer[Any]):
    text = serializers.CharField(
        max_length=LONGEST_PREVIEW,
        trim_whitespace=False,
        help_text="A board, or the number of a FreeCell deal.",
        error_messages={"max_length": lazy(str, str)(_TOO_LONG)},
    )
    variant = VariantField(required=False, help_text="Try only this game.")


class FileText(TypedDict):
    text: str


class FileParser(BaseParser):
    """The body is the file itself, or `{"text": …}`. No game file begins with a curly bracket."""

    media_type = "text/plain"

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        data = stream.read(MAX_FILE_BYTES + 1)
        most = MAX_FILE_BYTES if b"[Version " in data[:100] else MAX_BYTES
        if len(data) > most:
            raise TooLarge(
                _(
                    "A file may be at most %(usual)s KiB, or %(exported)s MiB if it is as it was "
                    "exported"
                )
                % {"usual": MAX_BYTES // 1024, "exported": MAX_FILE_BYTES // 2**20}
            )
        return read_object(data, most) if data.lstrip().startswith(b"{") else {"text": data}


def file_in(request: Request) -> str | bytes:
    text = sent(request).get("text", None if request.data else "")
    if not isinstance(text, str | bytes):
        raise Invalid(
            _("Send the file itself as the body, or as %(json)s") % {"json": '{"text": "…"}'}
        )
    return text
