"""Names that nobody may choose, and those that stand in for a deleted or banned player's."""

import re

from django.utils import translation
from django.utils.translation import gettext as _

from solitaire.api.values import new_id

from .name_spelling import skeleton

SOLVER = "solver"  # the name on the solver's own games

_DELETED, _BANNED = "deleted-", "banned-"
_STAFF = (  # also as one word of a longer name
    *("admin", "administrator", "moderator", "sysadmin"),
    *("administrador", "administrateur", "moderador", "modérateur"),
    *("адмін", "адміністратор", "админ", "администратор", "модератор", "管理者", "管理人"),
)
_SITE = (SOLVER, "solitaire", "staff", "support", "official", "system", "root")
_LOOK_ALIKES = str.maketrans("01l34579", "oiieastg")


def deleted_name() -> str:
    return _DELETED + new_id().lower()


def banned_name() -> str:
    return _BANNED + new_id().lower()


def shown_name(name: str) -> str:
    if re.fullmatch(_BANNED + "[a-z0-9]{12}", name):
        return _("banned player")
    return _("deleted account") if name.lower().startswith(_DELETED) else name


def name_in_a_file(name: str) -> str:
    """A file is the same in every language."""
    with translation.override(None):
        return shown_name(name)


def is_reserved(name: str) -> bool:
    """Whether it could pass for the site's own voice, as `Adm1n`, `a.d.m.i.n` and `TheAdmin` do."""
    if name.lower().startswith((_DELETED, _BANNED)):
        return True
    words = re.split(r"[_.-]+|(?<=[a-z])(?=[A-Z])", name)
    whole = "".join(words)
    return _looks_like(whole, _STAFF + _SITE) or any(_looks_like(word, _STAFF) for word in words)


def _looks_like(text: str, names: tuple[str, ...]) -> bool:
    """A plural or a number at the end makes no difference."""
    forms = {_roughly(form).removesuffix("s") for form in (text, text.rstrip("0123456789"))}
    return not forms.isdisjoint(map(_roughly, names))


def _roughly(text: str) -> str:
    """Looser than Unicode's, which does not take a 4 for an A."""
    return (
        skeleton(text.lower()).lower().replace("rn", "m").replace("cl", "d").translate(_LOOK_ALIKES)
    )
