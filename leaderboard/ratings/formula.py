"""The arithmetic of ratings: openskill's Plackett-Luce model, on the scale of chess."""

from typing import NamedTuple

from openskill.models import PlackettLuce

FIRST_RATING, FIRST_DEVIATION = 1500.0, 300.0
PROVISIONAL_BELOW = 10  # duels, each counted by its weight
MOST_FROM_NEWCOMERS = 200.0  # points

_MODEL = PlackettLuce(mu=FIRST_RATING, sigma=FIRST_DEVIATION, beta=125, tau=10, limit_sigma=True)


class Skill(NamedTuple):
    rating: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION
    games: int = 0
    evidence: float = 0.0  # the games, each counted by its weight
    from_newcomers: float = 0.0  # points won from them, less any lost to them since


def weight_of(meetings: int) -> float:
    """Each recent meeting of the same two says less, so that feeding an account earns little."""
    return 1 / (1 + meetings) ** 2


def after(
    first: Skill,
    second: Skill,
    score: float,
    weight: float = 1,
    newcomers: tuple[bool, bool] = (False, False),
) -> tuple[Skill, Skill]:
    """`score` is the first player's: 1, 0.5 or 0. `newcomers` says of each whether they have met
    nobody but the other, as an account that was made only to lose has not."""
    teams = [[_MODEL.rating(skill.rating, skill.deviation)] for skill in (first, second)]
    (one,), (other,) = _MODEL.rate(teams, scores=[score, 1 - score])
    return (
        _moved(first, one.mu, one.sigma, weight, by_newcomer=newcomers[1]),
        _moved(second, other.mu, other.sigma, weight, by_newcomer=newcomers[0]),
    )


def _moved(
    skill: Skill, rating: float, deviation: float, weight: float, *, by_newcomer: bool
) -> Skill:
    change, from_newcomers = rating - skill.rating, skill.from_newcomers
    if by_newcomer:
        if change > 0:  # by its weight, so that a win beyond the limit makes no rating surer either
            weight = min(weight, (MOST_FROM_NEWCOMERS - from_newcomers) / change)
        # A loss makes room again, or an honest player could only ever lose points to newcomers.
        from_newcomers = min(max(0.0, from_newcomers + weight * change), MOST_FROM_NEWCOMERS)
    return Skill(
        skill.rating + weight * change,
        skill.deviation + weight * (deviation - skill.deviation),
        skill.games + 1,
        skill.evidence + weight,
        from_newcomers,
    )
