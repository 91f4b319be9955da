"""Which deal is mined next. The search itself is stood in for, except where a test says so."""

import re
from functools import partial
from hashlib import sha256

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.deals import miner, pools, reserve
from games.models import Deal
from leaderboard.contests import deal_supply, jobs, mining_order
from leaderboard.models import Daily, Race, Round
from solitaire.accounts.models import Player
from solitaire.concurrency.child import Interrupted
from solitaire.engine import VARIANTS, parse_moves
from solitaire.jobs import leases
from solitaire.solver.deals.fresh import Fresh
from solitaire.solver.deals.grades import Grade
from solitaire.solver.deals.shipped import shipped_deals
from tests.support.contests import USK, sweep
from tests.support.deals import known_deal
from tests.support.tournaments import organise


@pytest.fixture(autouse=True)
def mining_on(db, clock, settings, monkeypatch):
    settings.MINING, settings.DAILY_VARIANTS = True, ["lasker", "usk"]
    monkeypatch.setattr(deal_supply, "_turns", mining_order.Turns())
    monkeypatch.setattr(deal_supply, "_misfits", deal_supply.Counter())
    sweep()


@pytest.fixture
def mined(monkeypatch):
    """The variants that the solver has been asked for, in order."""
    asked = []

    def mine_deal(variant, use, **terms):
        asked.append(variant.id)
        grade = {"difficulty": terms.get("daily") or Grade.HARD, "fair": bool(terms.get("daily"))}
        seed = f"s{len(asked)}"
        return Deal.objects.create(variant=variant.id, seed=seed, line="deal", use=use, **grade)

    monkeypatch.setattr(deal_supply, "mine_deal", mine_deal)
    monkeypatch.setattr(miner, "mine_deal", mine_deal)
    return asked


@pytest.mark.long
def test_the_real_solver_opens_a_daily_with_a_fresh_secret_seed(settings, stranger):
    settings.DAILY_VARIANTS = ["usk"]
    Daily.objects.filter(variant="lasker").delete()
    while stranger.get(USK)["status"] == "preparing":
        jobs.mine()
    proof = Daily.objects.get(path=USK[1:]).deal
    assert re.fullmatch("[0-9a-f]{32}", proof.seed)
    assert proof.seed not in dict(shipped_deals("usk"))


def test_a_line_that_does_not_win_is_never_stored(monkeypatch):
    seed, line = known_deal("usk")
    monkeypatch.setattr(miner, "call_solver", lambda *_: Fresh(seed, None, parse_moves(line[:-1])))
    with pytest.raises(ValueError, match="does not win"):
        miner.mine_deal(VARIANTS["usk"], Deal.Use.RESERVE, polish_seconds=1)
    assert not Deal.objects.exists()


def test_today_comes_first_with_the_quick_games_before_lasker(mined):
    for _ in range(4):
        jobs.mine()
    assert mined == ["usk", "lasker", "usk", "lasker"]
    dealt = Daily.objects.exclude(deal=None).order_by("deal").values_list("day__day", flat=True)
    assert list(dealt) == [14, 14, 15, 15]


def test_a_started_race_comes_before_everything(mined, ada, ben):
    race = "/races/" + ada.post("/races", {"variant": "spider"})["id"]
    ben.post(f"{race}/join")
    ada.post(f"{race}/start")
    jobs.mine()
    assert (mined, ada.get(race)["waiting_for_deal"]) == (["spider"], False)


def test_a_new_site_mines_for_its_dailies_and_then_only_for_what_is_played(
    mined, ada, clock, settings
):
    settings.POOL_CPU = 0.05
    for _ in range(30):
        jobs.mine()
    assert len(mined) == 2 * (8 + deal_supply.RESERVE)
    assert not Daily.objects.filter(deal=None).exists()
    assert not pools.sizes()
    mined.clear()
    ada.post("/games", {"variant": "spider"})
    clock.shift(600)
    for _ in range(deal_supply.RESERVE + 1):
        jobs.mine()
    assert mined == ["spider"] * (deal_supply.RESERVE + 1)
    assert pools.sizes() == {"spider": len(shipped_deals("spider")) + 1}


def test_an_idle_miner_makes_as_few_queries_for_all_games_as_for_two(
    mined, clock, settings, monkeypatch
):
    settings.POOL_CPU, counts = 0.05, []
    while deal_supply.mine_a_slice():
        deal_supply.hand_out_deals()
    for proven in (("usk", "spider"), tuple(VARIANTS)):
        for module in (deal_supply, miner):
            monkeypatch.setattr(module, "proven_games", partial(tuple, proven))
        clock.shift(600)
        with CaptureQueriesContext(connection) as queries:
            jobs.deal_contests()
            jobs.mine()
        counts.append(len(queries))
    assert counts[0] == counts[1] < 25


def test_pools_grow_within_their_cpu_allowance(mined, settings, clock, monkeypatch):
    pools.pooled(VARIANTS["usk"])
    settings.POOL_CPU, times = 0.1, iter([0, 2, 20, 22])
    monkeypatch.setattr(miner, "time", type("Clock", (), {"monotonic": lambda: next(times)}))
    for seconds, slices in [(0, 1), (17, 1), (1, 2)]:
        clock.shift(seconds)
        miner.grow_pools()
        assert len(mined) == slices


def test_one_worker_mines_at_a_time_until_its_lease_lapses(mined, clock):
    assert leases.take(jobs.mine.name, 30)
    jobs.mine()
    assert mined == []
    clock.shift(30)
    jobs.mine()
    assert mined == ["usk"]


def test_an_open_lobby_keeps_one_deal_and_does_not_hold_up_the_week(mined, ada):
    ada.post("/races", {"variant": "usk"})
    for _ in range(2 * 8 + 1):
        jobs.mine()
    assert not Daily.objects.filter(deal=None).exists()
    assert [deal.variant for deal in Deal.objects.filter(use=Deal.Use.RESERVE)] == ["usk"]


def test_a_race_whose_deal_is_rare_takes_turns_with_today(ada, ben, monkeypatch):
    asked = []
    monkeypatch.setattr(
        deal_supply, "mine_deal", lambda variant, *_, **__: asked.append(variant.id)
    )
    race = "/races/" + ada.post("/races", {"variant": "spider"})["id"]
    ben.post(f"{race}/join")
    ada.post(f"{race}/start")
    for _ in range(4):
        jobs.mine()
    assert asked == ["spider", "usk", "lasker", "spider"]


@pytest.fixture(params=["misses", "crashes"])
def no_lasker(request, mined, monkeypatch):
    others = deal_supply.mine_deal

    def mine_deal(variant, use, **terms):
        if variant.id != "lasker":
            return others(variant, use, **terms)
        mined.append("lasker")
        if request.param == "crashes":
            raise Interrupted
        return None

    monkeypatch.setattr(deal_supply, "mine_deal", mine_deal)


def test_a_daily_that_cannot_be_mined_gives_way_and_then_rests(
    mined, no_lasker, clock, monkeypatch
):
    monkeypatch.setattr(mining_order, "MISSES_TO_REST", 10)
    for _ in range(1 + mining_order.MISSES_TO_YIELD + 2 * 7):
        jobs.mine()
    assert (
        mined[: 1 + mining_order.MISSES_TO_YIELD]
        == ["usk"] + ["lasker"] * mining_order.MISSES_TO_YIELD
    )
    assert not Daily.objects.filter(variant="usk", deal=None).exists()
    for _ in range(mining_order.MISSES_TO_REST):
        jobs.mine()
    assert mined.count("lasker") == mining_order.MISSES_TO_YIELD + mining_order.MISSES_TO_REST
    mined.clear()
    for _ in range(30):
        clock.shift(10)
        jobs.mine()
    assert 300 / mining_order.SHORT_REST <= len(mined) <= 15


def test_organisers_take_turns_and_so_do_the_games_of_each(mined, ada, ben):
    Daily.objects.all().delete()
    for _ in range(10):
        organise(ada, rounds=["spider"] * 20)
    organise(ben, rounds=["spider", "spider", "freecell"])
    for _ in range(6):
        jobs.mine()
    dealt = Round.objects.exclude(deal=None).order_by("deal")
    order = [f"{each.tournament.organiser.username} {each.number}" for each in dealt]
    assert order == ["ada 1", "ben 1", "ada 2", "ben 3", "ada 3", "ben 2"]
    ben.post("/duels", {"variant": "klondike"})
    jobs.mine()
    assert mined[-1] == "klondike"


def test_whoever_waits_is_told_when_the_deal_is_late(ada, ben, clock, mined):
    ada.client.force_login(Player.objects.get(username="ada"))
    race = "/races/" + ada.post("/races", {"variant": "spider"})["id"]
    ben.post(f"{race}/join")
    ada.post(f"{race}/start")
    duel = "/duels/" + ada.post("/duels", {"variant": "freecell"})["id"]
    jobs.deal_contests()

    def late():
        in_the_api = [ada.get(path)["deal_is_late"] for path in (USK, race, duel)]
        pages = [ada.client.get(path).text for path in (USK, race, duel)]
        return {*in_the_api, *("longer than usual" in page for page in pages)}

    assert late() == {False}
    clock.shift(60)
    jobs.deal_contests()
    assert late() == {True}
    ada.get(duel)
    for _ in range(6):
        jobs.mine()
    sweep()
    assert late() == {False}


def graded(variant, difficulty, *, fair=True, seed="1"):
    fields = {"difficulty": difficulty, "fair": fair, "seed": seed, "line": "deal"}
    return Deal.objects.create(variant=variant, use=Deal.Use.RESERVE, **fields)


def test_dailies_rise_through_the_week(stranger):
    for grade in [*reversed(Grade)] * 3:
        graded("usk", grade, fair=False)
        graded("usk", grade)
    deal_supply.hand_out_deals()
    deals = {daily.day.weekday(): daily.deal for daily in Daily.objects.filter(variant="usk")}
    week = [deals[day].difficulty for day in range(7)]
    assert week == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    assert all(deal.fair for deal in deals.values())
    assert stranger.get(USK)["difficulty"] == "medium"  # it is Thursday


def test_only_todays_daily_settles_for_a_deal_that_does_not_fit(stranger):
    for _ in range(2):
        graded("usk", Grade.HARD, fair=False)
    graded("lasker", Grade.MEDIUM, seed="")
    deal_supply.hand_out_deals()
    assert [daily.path for daily in Daily.objects.exclude(deal=None)] == [USK[1:]]
    assert stranger.get(USK)["difficulty"] == "hard"


def test_a_grade_that_never_turns_up_holds_up_neither_the_week_nor_the_miner(monkeypatch):
    Daily.objects.filter(variant="lasker").delete()
    monkeypatch.setattr(deal_supply, "MOST_MISFITS", 3)
    monkeypatch.setattr(reserve, "MOST", 4)
    seeds = iter(range(100))

    def mine_deal(variant, use, **terms):
        return graded(variant.id, Grade.EXPERT, fair=False, seed=str(next(seeds)))

    monkeypatch.setattr(deal_supply, "mine_deal", mine_deal)
    for _ in range(1 + 7 * 3):
        jobs.mine()
    assert not Daily.objects.filter(deal=None).exists()
    assert reserve.reserved().filter(variant="usk").count() == 4


def test_a_race_of_a_rare_game_waits_for_no_miner(ada, ben):
    race = "/races/" + ada.post("/races", {"variant": "lasker"})["id"]
    ben.post(f"{race}/join")
    assert not ada.post(f"{race}/start")["waiting_for_deal"]
    assert Race.objects.get().deal.seed == ""
    assert not Daily.objects.exclude(deal=None).exists()


def test_the_real_solver_builds_a_graded_deal_that_is_committed_to_with_a_salt():
    built = miner.mine_deal(VARIANTS["lasker"], Deal.Use.RESERVE, polish_seconds=0.1)
    assert (built.seed, len(built.salt)) == ("", 32)
    assert built.difficulty in list(Grade)
    assert built.committed_text.startswith('lasker:{"t1":[')
    assert built.committed_text.endswith(f"]}}:{built.salt}")
    assert built.commitment == sha256(built.committed_text.encode()).hexdigest()
