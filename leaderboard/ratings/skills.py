"""The arithmetic of ratings: openskill's Plackett-Luce model, on the scale of chess."""

from typing import NamedTuple

from openskill.models import PlackettLuce

FIRST_RATING, FIRST_DEVIATION = 1500.0, 300.0
PROVISIONAL_BELOW = 10  # duels, each counted by its weight

_MODEL = PlackettLuce(mu=FIRST_RATING, sigma=FIRST_DEVIATION, beta=125, tau=10, limit_sigma=True)


class Skill(NamedTuple):
    rating: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION
    games: int = 0
    evidence: float = 0.0  # the games, each counted by its weight


def weight_of(meetings: int) -> float:
    """Each recent meeting of the same two says less, so that feeding an account earns little."""
    return 1 / (1 + meetings) ** 2


def after(first: Skill, second: Skill, score: float, weight: float = 1) -> tuple[Skill, Skill]:
    """`score` is the first player's: 1, 0.5 or 0."""
    teams = [[_MODEL.rating(skill.rating, skill.deviation)] for skill in (first, second)]
    (one,), (other,) = _MODEL.rate(teams, scores=[score, 1 - score])
    return _moved(first, one.mu, one.sigma, weight), _moved(second, other.mu, other.sigma, weight)


def _moved(skill: Skill, rating: float, deviation: float, weight: float) -> Skill:
    return Skill(
        skill.rating + weight * (rating - skill.rating),
        skill.deviation + weight * (deviation - skill.deviation),
        skill.games + 1,
        skill.evidence + weight,
    )
