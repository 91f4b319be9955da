from games.inventions import jobs, reviewing
from games.models import Deal, Review
from leaderboard.contests import deal_supply, mining_order
from solitaire.jobs.models import Failure
from solitaire.solver.deals.trials import Trial
from solitaire.solver.search.verdicts import Verdict
from tests.support.contests import sweep
from tests.support.inventions import HOPELESS, file_of, invent, review_all
from tests.support.races import lobby


def slowly(monkeypatch, seconds):
    """Each slice tries one deal in vain. Gives the names of the games, in the order served."""
    served = []

    def call_solver(_, search):
        served.append(search.args[0].name)
        return [Trial("seed", Verdict.UNKNOWN, [], False)], seconds

    monkeypatch.setattr(reviewing, "call_solver", call_solver)
    return served


def test_the_survey_stands_beside_that_of_the_game_it_came_from(ada, ben):
    id = invent(ada, based_on="black-hole")["id"]
    review_all()
    game = ada.get(f"/variants/{id}")
    survey, other = game["survey"], game["survey"]["based_on"]
    assert (game["review"], game["proven"]) == ({"status": "done", "progress": 1}, True)
    assert survey["deals"] == 9
    assert 0 < survey["low"] < survey["winnable"] <= survey["high"] <= 1
    assert 0 < survey["fair_wins"] <= survey["winnable"]
    assert survey["usual_moves"] >= 52
    assert (other["variant"], other["deals"] >= 9) == ("black-hole", True)
    assert set(Deal.objects.values_list("variant", "use")) == {(id, "pool"), (id, "reserve")}

    his = invent(ben, HOPELESS, based_on="black-hole")["id"]
    review_all()
    assert ben.get(f"/variants/{his}")["survey"]["based_on"] == other


def test_a_contest_is_refused_with_the_cause_while_too_few_deals_are_proven(ada):
    id = invent(ada, HOPELESS)["id"]
    assert "found 0 so far" in ada.post("/races", {"variant": id}, 400)["fields"]["variant"]
    review_all()
    assert "found 0 among 18" in ada.post("/races", {"variant": id}, 400)["detail"]
    survey = ada.get(f"/variants/{id}")["survey"]
    assert (survey["winnable"], survey["usual_moves"], survey["based_on"]) == (0, None, None)
    assert ada.new_game(id)["winnable"] is None


def test_a_review_shows_progress_and_stops_when_its_time_is_spent(ada, monkeypatch):
    slowly(monkeypatch, reviewing.SECONDS / 2)
    path = f"/variants/{invent(ada)['id']}"
    jobs.review_games()
    assert ada.get(path)["review"] == {"status": "pending", "progress": 0.5}
    review_all()
    assert ada.get(path)["survey"]["unknown"] == 2


def test_players_take_turns_with_their_newest_games(ada, ben, monkeypatch):
    served = slowly(monkeypatch, reviewing.SECONDS / 2)
    for player, name in (ada, "old"), (ada, "new"), (ben, "his"):
        invent(player, name=name)
    review_all()
    assert served == ["new", "his", "new", "his", "old", "old"]


def test_all_guests_share_one_turn_however_quick_their_reviews(ada, visitor, monkeypatch):
    served = slowly(monkeypatch, reviewing.SECONDS)
    for name in "ABC":
        visitor().sign_up().post("/games/import", file_of(HOPELESS, "x-elsewhere000", name), 201)
    for name in "old", "new":
        invent(ada, name=name)
    review_all()
    assert served == ["C", "new", "B", "old", "A"]


def test_a_review_that_keeps_failing_says_so(ada):
    id = invent(ada)["id"]
    Failure.objects.create(backlog="review", row=id, retry_at=None)
    assert ada.get(f"/variants/{id}")["review"]["status"] == "failed"


def test_reviews_slow_down_while_todays_daily_waits(ada, clock, settings, monkeypatch):
    slowly(monkeypatch, 1)
    invent(ada)
    settings.MINING, settings.DAILY_VARIANTS = True, ["usk"]
    assert jobs.review_games.work()
    sweep()
    assert not jobs.review_games.work()


def test_invented_games_mine_after_todays_dailies_and_share_one_turn(
    ada, ben, clock, settings, monkeypatch
):
    mined = []

    def mine_deal(variant, use, *, daily, **terms):
        mined.append(variant.id)
        if daily:
            grade = {"difficulty": daily, "fair": True}
            return Deal.objects.create(variant="usk", seed="s", line="deal", use=use, **grade)
        return None

    monkeypatch.setattr(deal_supply, "mine_deal", mine_deal)
    monkeypatch.setattr(deal_supply, "_turns", mining_order.Turns())
    settings.DAILY_VARIANTS = ["usk"]
    ids = [invent(ada, name=name)["id"] for name in "ABC"]
    Review.objects.update(lengths=[60] * 6)
    for id in ids:
        ada.post(f"{lobby(ada, ben, variant=id)}/start")
    sweep()
    for _ in range(7):
        deal_supply.mine_a_slice()
        deal_supply.hand_out_deals()
    assert (mined[::2], set(mined[1::2])) == (["usk"] * 4, set(ids))
