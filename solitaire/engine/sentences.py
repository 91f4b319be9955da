"""What the engine says, as a template and its parameters. It becomes text only at the edge."""


class Sentence:
    __slots__ = ("parameters", "template")

    def __init__(self, template: str, /, **parameters: object) -> None:
        self.template, self.parameters = template, parameters

    def __str__(self) -> str:
        return self.template.format_map({k: _text(value) for k, value in self.parameters.items()})


class Reason(Sentence):
    """Why a move is illegal. Programs act on its `code`, and it names no face-down card."""

    __slots__ = ("code",)

    def __init__(self, code: str, template: str, /, **parameters: object) -> None:
        self.code, self.template, self.parameters = code, template, parameters


def _text(value: object) -> str:
    if not isinstance(value, tuple):
        return str(value)
    *most, last = map(str, value)
    return f"{', '.join(most)} and {last}" if most else last
