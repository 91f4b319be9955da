"""The editor. Its query holds the edits in the order in which they were made, so its address
is all that a guest needs to keep while they register."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.variants.lookup import named_variant
from games.variants.models import LONGEST_NAME
from solitaire.engine import Variant, deal, describe, same_rules
from solitaire.engine.descriptions import topics
from solitaire.engine.errors import placed
from solitaire.web.rules.views import EXAMPLE_SEED
from solitaire.web.shell.pages import page

from .controls import LONGEST_TEXT, OTHERS, USUAL, Control, controls_for, why_unused
from .drafts import Draft, drafts
from .rules import rules_of, without_defaults

_SIZES = {"piles", "tableau", "face_down"}  # the picture shows how these have changed


class Field(NamedTuple):
    control: Control
    text: str
    fault: str
    note: str
    unused: bool


@page
def editor(request: HttpRequest, variant: str) -> HttpResponse:
    origin = named_variant(variant)
    controls = controls_for(origin)
    edits = {name: str(text) for name, text in request.GET.items() if name in controls}
    *earlier, draft = drafts(origin, ((controls[name], text) for name, text in edits.items()))
    before = earlier[-1] if earlier else draft
    fields = _fields(controls, edits, before, draft)
    others = [(_(title), [fields[each.name] for each in group]) for title, group in OTHERS.items()]
    usual, known = describe(origin), _sentences(before.variant)
    same_as = origin if draft.rules == rules_of(origin) else same_rules(draft.variant)
    context = {
        "origin": origin,
        "variant": draft.variant,
        "fault": draft.fault,
        "same_as": same_as,
        # With another score or look, the same rules are still worth saving.
        "exists": same_as and _labels(same_as) == _labels(draft.variant),
        "name": _suggested_name(origin)[:LONGEST_NAME],
        "longest_name": LONGEST_NAME,
        "is_edited": bool(edits),
        "usual": [fields[each.name] for each in USUAL],
        "others": others,
        "others_edited": bool(edits.keys() - {each.name for each in USUAL}),
        "longest_text": LONGEST_TEXT,
        "piles": deal(draft.variant, EXAMPLE_SEED).visible(),
        "points": [(point, point not in usual) for point in describe(draft.variant)],
        "news": [each for each in _sentences(draft.variant) if each not in known],
        "state": {
            "edits": list(edits.items()),
            "definition": None if draft.fault else without_defaults(draft.rules),
            "fields": {
                name: {"text": each.text, "unused": each.unused, "wrong": bool(each.fault)}
                for name, each in fields.items()
            },
        },
    }
    return render(request, "editor/editor.html", context)


def _suggested_name(origin: Variant) -> str:
    # Translators: The name that is offered for a player's own version of a game.
    mine, name = _("My %(game)s"), str(origin.local_name)
    return name if name.startswith(mine % {"game": ""}) else mine % {"game": name}


def _fields(
    controls: dict[str, Control], edits: dict[str, str], before: Draft, draft: Draft
) -> dict[str, Field]:
    faults, notes, fields = {}, {}, {}
    if fault := draft.fault:
        elsewhere = fault.field != fault.control and fault.field in controls.keys() - _SIZES
        cause = placed(controls[fault.field].label, fault.cause) if elsewhere else fault.cause
        faults[fault.control] = str(cause)
    elif edits:
        latest = list(edits)[-1]
        followed = [
            str(each.label)
            for name, each in controls.items()
            if name not in {latest, *_SIZES} and before.rules[name] != draft.rules[name]
        ]
        if followed:
            notes[latest] = _("Changed to fit: %(rules)s.") % {"rules": "; ".join(followed)}
    for name, control in controls.items():
        text = edits[name][:LONGEST_TEXT] if name in faults else control.write(draft.rules)
        unused = "" if name in faults else why_unused(name, draft.rules)
        note = unused or notes.get(name, "")
        fields[name] = Field(control, text, faults.get(name, ""), note, bool(unused))
    return fields


def _labels(variant: Variant) -> tuple[object, ...]:
    return variant.look, type(variant.scoring)


def _sentences(variant: Variant) -> list[str]:
    rules = (rule for topic in topics(variant).values() for rule in topic)
    return [str(sentence) for rule in rules for sentence in rule.statements(variant)]
