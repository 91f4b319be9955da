import pytest

from games.models import Game
from games.play.challenges import starts_midway
from solitaire.engine import VARIANTS, apply, deal, legal_moves
from tests.support.deals import known_deal
from tests.support.games import BACK, THERE, WIN, almost_won

LONGER = [THERE, BACK, *WIN]


def finish(player, game, clock, moves=WIN, seconds=60, hint=False):
    if hint:
        player.post(f"/games/{game['id']}/hints")
    clock.shift(500)
    game = player.move(player.get(f"/games/{game['id']}"), moves[0])
    clock.shift(seconds)
    return player.move(game, *moves[1:])


def link(game):
    return f"/games/{game['id']}/challenge"


@pytest.mark.parametrize(
    ("adas", "bens", "verdict"),
    [
        ({"moves": LONGER}, {"seconds": 99}, "You beat ada, 2 moves to 4."),
        ({}, {"moves": [WIN[0], "resign"]}, "ada beat you, 52 cards cleared to 51."),
        ({"moves": LONGER}, {"hint": True}, "ada beat you, by needing no hint."),
        (
            {"moves": [THERE, "resign"]},
            {"hint": True},
            "You beat ada, 52 cards cleared to 50, with hints.",
        ),
        ({}, {"seconds": 59}, "You beat ada, by being quicker over the same 2 moves."),
        ({}, {}, "The challenge is a draw."),
        ({"moves": [THERE, "resign"]}, {"moves": [THERE, BACK, "resign"]}, "is a draw."),
    ],
)
def test_a_challenges_result_says_who_won(read, ada, ben, clock, adas, bens, verdict):
    rival = finish(ada, almost_won(ada), clock, **adas)
    answer = finish(ben, ben.post(link(rival)), clock, **bens)
    assert verdict in read(f"/games/{answer['id']}", "ben").text
    assert verdict in read(link(rival), "ben").text
    assert verdict.replace("You", "ben").replace("you", "ben") in read(link(rival)).text


def test_a_win_beats_a_loss_that_cleared_more_cards(read, ada, ben, clock):
    stock = [f"<{card}>" for card in VARIANTS["golf"].pack if card not in ("5H", "6C", "7C")]
    layout = {"f1": ["5H"], "t1": ["7C", "6C"], "s": stock}
    rival = finish(ada, ada.new_game("golf", layout=layout), clock, ["deal"] * 5 + ["resign"])
    answer = finish(ben, ben.post(link(rival)), clock, ["t1-f", "t1-f"])
    assert "You beat ada, by winning the deal." in read(f"/games/{answer['id']}", "ben").text


def test_reopening_a_challenge_leads_to_the_same_game_and_then_to_practice(read, ada, ben, clock):
    rival = finish(ada, almost_won(ada), clock)
    first = ben.post(link(rival), status=201)
    assert ben.post(link(rival), status=200) == first
    page = read(link(rival), "ben")
    assert f"/games/{first['id']}" in page.links
    assert "Accept" not in page.text

    ben.move(first, "resign")
    assert "Practise this deal" in read(link(rival), "ben").text
    assert (first["kind"], ben.post(link(rival), status=201)["kind"]) == ("challenge", "practice")
    assert ada.post(link(rival), status=201)["kind"] == "practice"


def test_hints_and_practice_are_named_wherever_a_result_is_listed(read, ada, ben, clock):
    rival = finish(ada, almost_won(ada), clock, LONGER)
    hinted = finish(ben, ben.post(link(rival)), clock, hint=True)
    again = finish(ben, ben.post(f"/games/{hinted['id']}/restart"), clock)
    for path in link(rival), f"/games/{rival['id']}":
        assert "won in 2 · with hints" in read(path).text
        assert "won in 2 · as practice" in read(path).text
    assert "ben beat" not in read(link(rival)).text
    assert "does not decide" in read(f"/games/{again['id']}").text
    assert "Won, with hints" in read(link(hinted)).text


def test_a_challenge_says_when_it_is_from_a_later_position_or_from_practice(read, ada):
    seed, line = known_deal("usk")
    whole = ada.move(ada.new_game("usk", seed=seed), *line)
    late, again = (
        ada.move(ada.post(f"/games/{whole['id']}/branch", {"at": at}), *line[at:])
        for at in (len(line) - 1, 0)
    )
    assert "later position, with 51 of 52 cards already cleared" in read(link(late)).text
    assert "from a later position" in read(f"/games/{late['id']}").text
    assert "from practice" in read(link(again)).text
    for game in whole, again:
        assert "later position" not in read(link(game)).text


def test_a_pasted_deal_is_a_whole_game():
    for variant in VARIANTS.values():
        deals = (deal(variant, str(seed)) for seed in range(10))
        assert not any(starts_midway(Game(), each) for each in deals), variant


@pytest.mark.parametrize("id", ["klondike", "canfield", "penguin", "golf", "spider"])
def test_a_deal_with_a_move_made_is_not(id):
    opening = deal(VARIANTS[id], "1")
    assert all(starts_midway(Game(), apply(opening, move)) for move in legal_moves(opening))
