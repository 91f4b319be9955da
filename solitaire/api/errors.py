"""From whatever was raised to the problem that the client is told."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, InternalError, OperationalError
from django.http import Http404, JsonResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions

from solitaire import engine, formats

from . import problems
from .bodies import too_large
from .problems import Problem

logger = logging.getLogger(__name__)

_RULES: dict[type[Exception], type[Problem]] = {
    engine.BadNotation: problems.BadNotation,
    engine.BadLayout: problems.BadLayout,
    engine.GameOver: problems.GameOver,
    formats.TooManyMoves: problems.TooLarge,
}
_READ_ONLY = "25006"  # PostgreSQL's code for a write to a standby, as during a failover
_STATUSES: dict[int, type[Problem]] = {
    403: problems.Forbidden,
    404: problems.NotFound,
    405: problems.MethodNotAllowed,
}


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case engine.IllegalMove():
            facts = {
                "index": error.index,
                "reason": error.reason.code,
                "open_move": error.open_move,
            }
            return problems.IllegalMove(str(error), **facts)
        case engine.RuleError():
            kind = next((_RULES[k] for k in _RULES if isinstance(error, k)), problems.Invalid)
            return kind(str(error), index=error.index)
        case exceptions.ValidationError():
            return problems.Invalid(" ".join(_sentences(error.detail)), fields=_fields(error))
        case exceptions.APIException():
            return _STATUSES.get(error.status_code, problems.Invalid)(str(error.detail))
        case Http404():
            return problems.NotFound(_("There is nothing at this address"))
        case RequestDataTooBig():
            return too_large()
        case SuspiciousOperation():
            return problems.Invalid(str(error))
        case InternalError() if getattr(error.__cause__, "sqlstate", "") == _READ_ONLY:
            return problems.Unavailable(_("The database is read-only. Try again."), retry_after=2)
        case OperationalError() | InterfaceError():
            logger.warning("The database did not answer: %s", error)
            return problems.Unavailable(
                _("The database is not answering. Try again."), retry_after=2
            )
    logger.error("Unexpected error", exc_info=error)
    return problems.ServerError(_("Something went wrong on the server"))


def problem_response(problem: Problem) -> JsonResponse:
    response = JsonResponse(
        problem.document(),
        status=problem.status,
        content_type="application/problem+json",
        headers=problem.headers(),
    )
    if problem.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def handle(error: Exception, context: object) -> JsonResponse:
    """DRF's exception handler."""
    return problem_response(as_problem(error))


def _sentences(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _sentences(inner, field or ("" if name == "non_field_errors" else name))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, field)
    else:
        yield f"{field}: {detail}" if field else str(detail)


def _fields(error: exceptions.ValidationError) -> dict[str, str] | None:
    """What is wrong with each field, so that a form can show it in place."""
    if not isinstance(error.detail, dict):
        return None
    return {str(name): " ".join(_sentences(inner)) for name, inner in error.detail.items()}
