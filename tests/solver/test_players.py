from itertools import islice
from random import Random

import pytest

from solitaire.engine import VARIANTS, deal, replay
from solitaire.engine.cards import count_face_down
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.players import CAREFUL, CARELESS, MASTER, STEADY, Sitting
from solitaire.solver.samples import sample_under
from tests.support.tables import PROVEN

HIDING = ["ukrainian", "yukonic-plague", "queen-victoria", "klondike", "klondike-3", "spider-2"]
HIDING += ["tripeaks", "pyramid", "canfield", "congress", "calculation", "monte-carlo"]


def moves(opening, skill, count=None):
    return [move for move, _ in islice(Sitting(opening).game(skill, Random(1)), count)]


@pytest.mark.long
@pytest.mark.parametrize("skill", [CARELESS, STEADY, CAREFUL, MASTER], ids=lambda each: each.name)
@pytest.mark.parametrize("id", HIDING)
def test_shuffling_the_cards_that_are_not_yet_seen_changes_no_move(id, skill):
    opening = deal(VARIANTS[id], shipped_deals(id)[1].seed)
    game = list(islice(Sitting(opening).game(skill, Random(1)), 40))
    line = [move for move, _ in game]
    positions = [opening, *(position for _, position in game)]
    for made in {0, len(line) // 3, 2 * len(line) // 3, len(line) - 1}:
        face_down = (map(count_face_down, each.piles) for each in positions[: made + 1])
        unseen = list(map(min, zip(*face_down, strict=True)))
        shuffled = sample_under(opening, Random(made), unseen)
        assert shuffled != opening or made
        assert moves(shuffled, skill, made + 1) == line[: made + 1]


@pytest.mark.long
@pytest.mark.parametrize("id", PROVEN)
def test_a_player_ends_its_game_by_legal_moves(id):
    opening = deal(VARIANTS[id], shipped_deals(id)[0].seed)
    assert replay(opening, moves(opening, STEADY)) == Sitting(opening).end(STEADY, Random(1))


@pytest.mark.long
def test_skill_wins_more_games():
    sittings = [Sitting(deal(VARIANTS["lasker"], seed)) for seed, _ in shipped_deals("lasker")]
    careless, careful, master = (
        sum(sitting.end(skill, Random(1)).won for sitting in sittings)
        for skill in (CARELESS, CAREFUL, MASTER)
    )
    assert careless < careful < master
