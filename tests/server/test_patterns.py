"""No regular expression takes time that grows faster than its text.

Each is given texts that nearly match it, with one part repeated. At this length a linear pattern
needs hundredths of a second of CPU, and a quadratic one needs from ten seconds to hours.
"""

import ast
import re
import signal
import time
from importlib import import_module
from itertools import combinations, product
from re import _parser

import pytest
from django.urls import get_resolver

from solitaire.server.logs import RedactingFormatter
from solitaire.server.routing import websocket_urlpatterns
from tests.support.server import ROOT

SHORT, LONG, CPU_SECONDS = 2_000, 400_000, 2
ENDINGS = ("", "\n\0")
CHARACTERS = 'a0 /-"é'
SEARCHES = {"search", "sub", "subn", "split", "findall", "finditer"}
# Patterns that are put together at run time, and are taken below from what they become.
BUILT = {"solitaire.server.logs", "solitaire.server.routing"}


def in_source():
    """Each pattern, and whether it is searched for, matched or matched in full."""
    for package in "solitaire", "games", "leaderboard":
        for path in sorted((ROOT / package).rglob("*.py")):
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            source = path.read_text(encoding="utf-8")
            if module not in BUILT and re.search(r"\bre\b|Regex|_REGEX", source):
                yield from in_module(module, source)


def in_module(module, source):
    def value(node):
        return eval(ast.unparse(node), dict(vars(import_module(module))))

    nodes = list(ast.walk(ast.parse(source)))
    names = {n.value: ast.unparse(n.targets[0]) for n in nodes if isinstance(n, ast.Assign)}
    for node in nodes:
        assert not (isinstance(node, ast.ImportFrom) and node.module == "re"), "Write `import re`"
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if called == "re.compile":
            uses = re.findall(rf"\b{re.escape(names.get(node, '?'))}\.(\w+)\(", source)
            yield from ((value(node), use) for use in uses or ["search"])
        elif called.startswith("re.") and called[3:] in {"match", "fullmatch", *SEARCHES}:
            yield re.compile(value(node.args[0])), called[3:]
        elif called.endswith(("RegexValidator", "RegexField")):
            yield re.compile(value(node.args[0])), "search"
        elif names.get(node, "").endswith("_REGEX"):
            yield re.compile(value(node)), "search"


def in_routes(routes):
    for route in routes:
        yield route.pattern.regex, "search"
        yield from in_routes(getattr(route, "url_patterns", []))


def examples(parsed):
    """Texts that the pattern could match, as lists of pieces, with every branch in one of them."""
    texts, literal = [[]], False
    for kind, argument in parsed:
        if literal and kind.name == "LITERAL":  # a word is one piece
            texts = [[*text[:-1], text[-1] + chr(argument)] for text in texts]
            continue
        literal, choices = kind.name == "LITERAL", pieces(parsed.state, kind, argument)
        texts = [text + choices[0] for text in texts] + [texts[0] + c for c in choices[1:]]
    return texts


def pieces(state, kind, argument):
    match kind.name:
        case "LITERAL":
            return [[chr(argument)]]
        case "IN" | "ANY" | "NOT_LITERAL":
            one = re._compiler.compile(_parser.SubPattern(state, [(kind, argument)]))
            anything = (chr(code) for code in range(2**16) if one.match(chr(code)))
            return [[c] for c in CHARACTERS if one.match(c)] or [[next(anything)]]
        case "BRANCH":
            return [text for branch in argument[1] for text in examples(branch)]
        case "SUBPATTERN" | "ASSERT":
            return examples(argument[-1])
        case "ATOMIC_GROUP":
            return examples(argument)
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
            least, _, repeated = argument
            texts = [["".join(t) * least] if least > 1 else t for t in examples(repeated)]
            return texts + [[]] * (least == 0)
    return [[]]


def seconds(pattern, use, parts, length):
    def give_up(*_):
        raise TimeoutError

    (start, repeated), ending = parts
    text = start + repeated * (length // len(repeated)) + ending
    before, began = signal.signal(signal.SIGVTALRM, give_up), time.thread_time()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 1.2 * CPU_SECONDS)
        getattr(pattern, "findall" if use in SEARCHES - {"search"} else use)(text)
    except TimeoutError:
        return float("inf")
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    return time.thread_time() - began


def slow_text(pattern, use):
    """The parts of a text that takes too long, if there is one. Short texts pick the suspects."""
    if not re.search(r"[*+]|,\}", pattern.pattern):
        return None
    openings = {
        ("".join(text[:start]), "".join(text[start:end]))
        for text in examples(_parser.parse(pattern.pattern, pattern.flags))
        for start, end in combinations(range(len(text) + 1), 2)
        if end - start <= 3
    }
    costs = {}
    for parts in product(sorted(openings), ENDINGS):
        costs[parts] = seconds(pattern, use, parts, SHORT)
        if costs[parts] > CPU_SECONDS:
            return parts
    suspects = sorted(costs, key=costs.get)[-2:]
    return next((p for p in suspects if seconds(pattern, use, p, LONG) > CPU_SECONDS), None)


pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a CPU timer")


@pytest.mark.long
def test_every_pattern_is_linear():
    patterns = {
        *in_source(),
        *in_routes([*get_resolver().url_patterns, *websocket_urlpatterns]),
        (RedactingFormatter(as_json=False, secrets=[])._secrets, "sub"),
    }
    assert {"match", "fullmatch", "search", "finditer"} <= {use for _, use in patterns}
    assert not {
        pattern.pattern: text for pattern, use in patterns if (text := slow_text(pattern, use))
    }


@pytest.mark.parametrize(
    ("pattern", "use"),
    [(r"(?:.*/games/)?([\w-]+)(?:[/?#].*)?", "fullmatch"), (r"\s+$", "sub"), (r"(a+)+$", "match")],
)
def test_slow_patterns_are_caught(pattern, use, monkeypatch):
    monkeypatch.setitem(globals(), "CPU_SECONDS", 0.2)
    assert slow_text(re.compile(pattern), use)
