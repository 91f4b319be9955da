"""A game's rules as JSON: in a file of their own, or in a game file's `Rules` tag."""

from collections.abc import Mapping

from solitaire.engine import BadLayout, Variant, custom_variant, find_variant, same_rules
from solitaire.engine.compiler import CATALOGUE_LABELS
from solitaire.engine.sentences import Sentence
from solitaire.engine.variant import CUSTOM_NAME, HOUSE_RULES

from .errors import BadFile
from .json_layouts import read_json
from .text import read_lines

MOST_BYTES = 2**20  # well over an answer of the API, which also says where every pile lies
LONGEST_NAME = 100


def read_rules(data: bytes | str, name: str | None = None) -> Variant:
    """The game of a definition, or of an object that has one under `definition`.

    Raises BadFile or BadDefinition.
    """
    if len(data) > MOST_BYTES:
        raise BadFile.saying("This is too large to be a game's rules")
    lines = read_lines(data, BadFile)
    if not any(line.words for line in lines):
        raise BadFile.saying("The rules are empty")
    try:
        given = read_json(lines, Sentence("This JSON is too long or too deep to be a game's rules"))
    except BadLayout as error:
        raise BadFile(*error.args) from None
    if not isinstance(given, dict):
        raise BadFile.saying(
            'The rules must be a JSON object, such as {{"tableau": [13, 13, 13, 13]}}'
        )
    return _named(_definition(given), given.get("name") if name is None else name)


def _definition(given: Mapping[str, object]) -> object:
    if "definition" not in given:
        return {field: value for field, value in given.items() if field not in CATALOGUE_LABELS}
    definition = given["definition"]
    if isinstance(definition, dict) and given.get("scoring"):  # the API gives it beside the rules
        return {"scoring": given["scoring"], **definition}
    return definition


def _named(definition: object, name: object) -> Variant:
    """It never has the file's id, nor the plain name of a shipped game with other rules."""
    if not isinstance(name, str | None) or len(name or "") > LONGEST_NAME:
        raise BadFile.saying(
            "A game's name is text of at most {count} characters", count=LONGEST_NAME
        )
    shown = " ".join("".join(c for c in name or "" if c.isprintable() or c.isspace()).split())
    variant = custom_variant(definition, name=shown or CUSTOM_NAME)
    if (namesake := find_variant(shown)) and namesake is not same_rules(variant):
        return custom_variant(definition, name=namesake.name + HOUSE_RULES)
    return variant
