"""Simulated players of known skill, rated as duels would rate them."""

import random
from collections import Counter, defaultdict
from statistics import correlation

from leaderboard.ratings.formula import Skill, after, weight_of


def order_found(players=200, duels=30, seed=17):
    """The rank correlation of skill and rating. Each plays someone close to them in rating."""
    dice, met = random.Random(seed), Counter()
    rivals = defaultdict(set)
    true = [dice.gauss(1500, 300) for _ in range(players)]
    skills = [Skill()] * players
    for _ in range(duels):
        near = sorted(range(players), key=lambda each: dice.gauss(skills[each].rating, 150))
        for one, other in zip(near[::2], near[1::2], strict=True):
            won = dice.random() < 1 / (1 + 10 ** ((true[other] - true[one]) / 400))
            weight = weight_of(met[pair := frozenset((one, other))])
            rivals[one].add(other), rivals[other].add(one)
            new = len(rivals[one]) == 1, len(rivals[other]) == 1
            skills[one], skills[other] = after(skills[one], skills[other], float(won), weight, new)
            met[pair] += 1
    return correlation(_ranks(true), _ranks([skill.rating for skill in skills]))


def after_wins(count, *, fed):
    """Against one account, all in a week, or against as many newcomers."""
    winner = loser = Skill()
    for meetings in range(count):
        weight = weight_of(meetings if fed else 0)
        winner, loser = after(
            winner, loser if fed else Skill(), 1, weight, (fed or not meetings, True)
        )
    return winner


def _ranks(values):
    return [sorted(values).index(value) for value in values]
