from collections.abc import Iterable
from dataclasses import asdict
from statistics import fmean, median_low
from typing import Annotated, Any, Literal, TypedDict

from solitaire.engine import Variant, describe
from solitaire.engine.definition import Definition
from solitaire.engine.places import Arrangement, arrangements
from solitaire.solver.deals.shipped import proven_games
from solitaire.solver.deals.surveys import Survey

from .lookup import find_invention
from .models import Invention, Review
from .review_queue import failed_reviews


class FiguresDocument(TypedDict):
    variant: str
    deals: Annotated[int, "The random deals that were tried."]
    won: Annotated[int, "Those proven winnable by a solver that sees every card."]
    lost: Annotated[int, "Those proven unwinnable."]
    unknown: int
    winnable: Annotated[float, "The share that was won, from 0 to 1."]
    low: Annotated[float, "The lower end of its 95% interval, were every unknown deal lost."]
    high: Annotated[float, "The upper end, were they all won."]
    fair_wins: Annotated[float, "The share won by a simulated player who sees no hidden card."]
    usual_moves: Annotated[int | None, "The median length of the solver's wins."]


class SurveyDocument(FiguresDocument):
    based_on: Annotated[
        FiguresDocument | None, "The same for the game that it came from, once that is reviewed."
    ]


class VariantReviewDocument(TypedDict):
    status: Literal["pending", "done", "failed"]
    progress: Annotated[float, "From 0 to 1."]


class VariantDocument(TypedDict):
    id: str
    name: str
    also_called: list[str]
    family: Annotated[str, "The game that heads its group of similar ones."]
    rule_set_of: Annotated[str | None, "The game that this is another rule set of."]
    proven: Annotated[
        bool, "Whether it has proven deals, and so contests. If not, it deals at random."
    ]
    scoring: Annotated[
        str | None, "What its games' `score` is: `standard` points, `money`, or the longest `run`."
    ]
    definition: Annotated[dict[str, Any], "Its rule fields. One that is left out has its default."]
    rules: Annotated[dict[str, Any], Definition]
    prose: list[str]
    notes: Annotated[list[str], "Points that had to be decided, each with its reason."]
    author: Annotated[str | None, "The player who invented it here, unless they have left."]
    based_on: Annotated[str | None, "The game that its author started from."]
    same_as: Annotated[str | None, "Of a player's game: a shipped one with the same rules."]
    survey: Annotated[SurveyDocument | None, "Of a player's game, once the solver has reviewed it."]
    review: Annotated[VariantReviewDocument | None, "`null` for a shipped game."]


class ArrangedVariantDocument(VariantDocument):
    arrangements: Annotated[list[dict[str, Any]], list[Arrangement]]


def variant_documents(games: Iterable[Variant | Invention]) -> list[VariantDocument]:
    failed = failed_reviews()  # read once, and only if a review is unfinished
    return [
        _invention_document(game, failed) if isinstance(game, Invention) else _rules_document(game)
        for game in games
    ]


def variant_document(game: Variant | Invention) -> VariantDocument:
    return variant_documents([game])[0]


def _rules_document(game: Variant) -> VariantDocument:
    return {
        "id": game.id,
        "name": game.name,
        "also_called": list(game.also_called),
        "family": game.family,
        "rule_set_of": game.rule_set_of,
        "proven": game.id in proven_games(),
        "scoring": game.scoring.name if game.scoring else None,
        "definition": dict(game.fields),
        "rules": asdict(game.definition),
        "prose": describe(game),
        "notes": list(map(str, game.local_notes)),
        "author": None,
        "based_on": None,
        "same_as": None,
        "survey": None,
        "review": None,
    }


def arranged_variant_document(variant: Variant) -> ArrangedVariantDocument:
    """With where its piles lie, which is too much for a list of every game."""
    document = variant_document(find_invention(variant.id) or variant)
    return {**document, "arrangements": [*map(asdict, arrangements(variant))]}


def _invention_document(invention: Invention, failed: Iterable[str]) -> VariantDocument:
    owner, review, baseline = invention.owner, invention.review, invention.baseline
    own, other = _figures(review), _figures(baseline)
    return {
        **_rules_document(invention.variant),
        "proven": review.has_enough,
        "definition": invention.definition,
        "author": owner.username if owner and not invention.imported else None,
        "based_on": invention.based_on or None,
        "same_as": invention.same_as or None,
        "survey": {**own, "based_on": other} if own else None,
        "review": _review_document(review, baseline, failed),
    }


def _review_document(
    review: Review, baseline: Review | None, failed: Iterable[str]
) -> VariantReviewDocument:
    def has_failed(part: Review) -> bool:
        return not part.finished and part.pk in failed

    parts = [review, baseline] if baseline and not has_failed(baseline) else [review]
    if all(part.finished for part in parts):
        return {"status": "done", "progress": 1}
    progress = round(fmean(part.progress for part in parts), 3)
    return {"status": "failed" if has_failed(review) else "pending", "progress": progress}


def _figures(review: Review | None) -> FiguresDocument | None:
    if not (review and review.finished and review.deals):
        return None
    survey = Survey.of(review.won, review.lost, review.unknown)
    return {
        "variant": review.variant,
        "deals": survey.deals,
        "won": survey.won,
        "lost": survey.lost,
        "unknown": survey.unknown,
        "winnable": round(survey.won / survey.deals, 4),
        "low": round(survey.low, 4),
        "high": round(survey.high, 4),
        "fair_wins": round(review.fair_wins / survey.deals, 4),
        "usual_moves": median_low(review.lengths) if review.lengths else None,
    }
