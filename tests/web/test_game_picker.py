import re

from leaderboard.dailies.days import daily_variants
from solitaire.engine import VARIANTS
from solitaire.solver.deals.shipped import proven_games


def picker(page):
    """The ids that the page's last picker offers, and those that it has chosen."""
    html = page.html.rpartition("<game-picker")[2].partition("</select>")[0]
    options = re.findall(r'<option value="([\w-]+)"([^>]*)>', html)
    return {id for id, _ in options}, [id for id, rest in options if rest.endswith(" selected")]


def test_contests_offer_only_games_with_proven_deals(read, ada):
    ada.new_game("british-canister")
    for path in "/races", "/duels", "/tournaments/new", "/ratings/klondike":
        assert picker(read(path, "ada")) == (set(proven_games()), ["klondike"]), path
    assert "/ratings/klondike" in read("/duels", "ada").links
    assert picker(read("/own-deal", "ada")) == (set(VARIANTS), ["british-canister"])


def test_a_form_may_leave_the_game_open(read, ada):
    assert picker(read("/paste?variant=chess")) == (set(VARIANTS), [])
    assert picker(read("/paste?variant=spider-2"))[1] == ["spider-2"]
    club = ada.post("/clubs", {"name": "Club"})["id"]
    assert picker(read(f"/clubs/{club}", "ada")) == (set(daily_variants()), [])


def test_the_ratings_picker_leads_to_a_games_list(read):
    assert "Usk ratings The best bots" in read("/ratings?variant=usk&bots=true").text
    assert "no duels or ratings" in read("/ratings/british-canister", status=404).text
