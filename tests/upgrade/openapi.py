"""What a program written against one OpenAPI schema would find broken under another.

What it *sends* must still be accepted, and what it reads must still be there. Answers may gain
fields, statuses and values, such as a new code or type of event.
"""

import json
import re
from functools import reduce
from operator import getitem

SENT_ON_SOCKETS = ("MovesMessage", "PingMessage")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")


def breaks(old, new):
    old, new = inlined(old, old), inlined(new, new)
    found = list(_each(_operations(old), _operations(new), "", _operation))
    for name, message in _messages(old).items():  # no route names them, so any name will do
        sent = name in SENT_ON_SOCKETS
        candidates = _messages(new)
        candidates = [candidates[name]] if name in candidates else candidates.values()
        found += _closest((_schema(message, other, name, sent) for other in candidates), name)
    return found


def inlined(part, document, within=()):
    """With what each `$ref` points to in its place."""
    if isinstance(part, list):
        return [inlined(item, document, within) for item in part]
    if not isinstance(part, dict):
        return part
    rest = {key: inlined(value, document, within) for key, value in part.items() if key != "$ref"}
    reference = part.get("$ref")
    if reference is None or reference in within:
        return rest
    target = reduce(getitem, reference.split("/")[1:], document)
    return inlined(target, document, (*within, reference)) | rest


def _operations(document):
    base = document["servers"][0]["url"]
    return {
        f"{method.upper()} {base}{re.sub(r'{[^}]*}', '{}', path)}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def _messages(document):
    schemas = document["components"]["schemas"]
    return {name: schema for name, schema in schemas.items() if name.endswith("Message")}


def _each(old, new, where, compare, *arguments):
    for name, part in old.items():
        here = f"{where} {name}".strip()
        yield from compare(part, new[name], here, *arguments) if name in new else [_gone(here)]


def _gone(where):
    return f"{where} is gone"


def _closest(comparisons, where):
    return min(map(list, comparisons), key=len, default=[_gone(where)])


def _operation(old, new, where):
    if old["operationId"] != new["operationId"]:
        yield f"{where} has another operationId"
    # By scheme alone, since a token from before there were scopes has them all.
    before, now = ([set(way) for way in each.get("security") or [{}]] for each in (old, new))
    if set() not in now and any(way not in now for way in before):
        yield f"{where} needs other credentials"
    old_inputs, new_inputs = _inputs(old), _inputs(new)
    yield from _each(old_inputs, new_inputs, where, _carrier, True)
    for name, part in new_inputs.items():
        if part.get("required") and not old_inputs.get(name, {}).get("required"):
            yield f"{where} {name} is now required"
    yield from _each(old["responses"], new["responses"], where, _carrier, False)


def _inputs(operation):
    """Its parameters and its body. A path's parameters go by their places, not their names."""
    parameters = operation.get("parameters", [])
    in_path = [each for each in parameters if each["in"] == "path"]
    inputs = {f"path {place}": each for place, each in enumerate(in_path, 1)}
    inputs |= {f"{each['in']} {each['name']}": each for each in parameters if each not in in_path}
    return inputs | ({"body": operation["requestBody"]} if "requestBody" in operation else {})


def _carrier(old, new, where, sent):
    """A parameter, a body, an answer, or one of their headers or media types."""
    for part in "headers", "content":
        yield from _each(old.get(part, {}), new.get(part, {}), where, _carrier, sent)
    yield from _schema(old.get("schema", {}), new.get("schema", {}), where, sent)


def _schema(old, new, where, sent):
    """Each form that may be sent needs a form that takes it, and so does each that may arrive."""
    olds, news = _forms(old), _forms(new)
    for given in olds if sent else news:
        takers = [form for form in (news if sent else olds) if _takes_type(form, given)]
        pairs = [(given, taker) if sent else (taker, given) for taker in takers]
        if pairs:
            yield from _closest((_form(*pair, where, sent) for pair in pairs), where)
        else:
            verb = "no longer takes" if sent else "may now be"
            yield f"{where} {verb} {given.get('type', 'anything')}"


def _forms(schema):
    """The plain schemas, of one type each, that this one is a choice between."""
    schema = dict(schema) if isinstance(schema, dict) else {}
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if parts := schema.pop("allOf", None):
        return _forms(reduce(_merged, parts, schema))
    if choices := schema.pop("anyOf", None) or schema.pop("oneOf", None):
        return [form for choice in choices for form in _forms(_merged(schema, choice))]
    if isinstance(schema.get("type"), list):
        return [form for kind in schema["type"] for form in _forms(schema | {"type": kind})]
    if "enum" in schema:
        schema["enum"] = [value for value in schema["enum"] if value is not None]
    return [{"type": "null"} if schema.get("type") == "null" else schema]


def _merged(one, other):
    both = one | other
    ones, others = one.get("properties", {}), other.get("properties", {})
    both["properties"] = ones | {name: _merged(ones.get(name, {}), others[name]) for name in others}
    both["required"] = [*one.get("required", ()), *other.get("required", ())]
    return both


def _takes_type(taker, given):
    wanted, kind = taker.get("type"), given.get("type")
    return wanted in (None, kind) or (wanted, kind) == ("number", "integer")


def _form(old, new, where, sent):
    yield from _each(old.get("properties", {}), new.get("properties", {}), where, _schema, sent)
    for part in "items", "additionalProperties":
        if isinstance(old.get(part), dict):
            yield from _schema(old[part], new.get(part), f"{where} {part}", sent)
    if "enum" in new:
        lost = [value for value in old.get("enum", ()) if value not in new["enum"]]
        yield from (_gone(f"{where} value {value}") for value in lost)
    yield from _demands(old, new, where) if sent else _promises(old, new, where)


def _demands(old, new, where):
    for name in sorted({*new.get("required", ())} - {*old.get("required", ())}):
        yield f"{where} {name} is now required"
    stricter = [key for key in CEILINGS if key in new and new[key] < old.get(key, float("inf"))]
    stricter += [key for key in FLOORS if key in new and new[key] > old.get(key, float("-inf"))]
    stricter += [key for key in ("pattern", "format") if key in new and new[key] != old.get(key)]
    if "enum" in new and "enum" not in old:
        stricter.append("enum")
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        stricter.append("additionalProperties")
    yield from (f"{where} has a stricter {key}" for key in stricter)
    if _default(old) not in (None, _default(new)):
        yield f"{where} has another default"


def _default(field):
    """As JSON. A body's field gives it in words."""
    in_words = re.search(r"The default is `(.*)`\.$", field.get("description") or "")
    return json.dumps(field["default"]) if "default" in field else in_words and in_words[1]


def _promises(old, new, where):
    for name in sorted({*old.get("required", ())} - {*new.get("required", ())}):
        if name in new.get("properties", {}):
            yield f"{where} {name} may now be missing"
    if "format" in old and new.get("format") != old["format"]:
        yield f"{where} has another format"
