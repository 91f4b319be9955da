"""Which deal is mined next. The search itself is stood in for, except where a test says so."""

import re

import pytest

from games import child
from games.deals import leases, miner
from games.models import Deal
from leaderboard.contests import jobs, supply
from leaderboard.models import Daily
from solitaire.engine import VARIANTS
from solitaire.solver.shipped import shipped_deals
from tests.support.contests import USK, sweep
from tests.support.deals import known_deal


@pytest.fixture(autouse=True)
def mining_on(db, clock, settings, monkeypatch):
    settings.MINING, settings.DAILY_VARIANTS = True, ["lasker", "usk"]
    monkeypatch.setattr(supply, "_misses", supply.Counter())
    sweep()


@pytest.fixture
def mined(monkeypatch):
    """The variants that the solver has been asked for, in order."""
    asked = []

    def mine_deal(variant, use, shorten_seconds):
        asked.append(variant.id)
        return Deal.objects.create(variant=variant.id, seed=f"s{len(asked)}", line="deal", use=use)

    monkeypatch.setattr(supply, "mine_deal", mine_deal)
    monkeypatch.setattr(miner, "mine_deal", mine_deal)
    return asked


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
    monkeypatch.setattr(child, "ask", lambda *args, **kwargs: {"seed": seed, "line": line[:-1]})
    with pytest.raises(child.NoAnswer):
        miner.mine_deal(VARIANTS["usk"], Deal.Use.RESERVE, shorten_seconds=1)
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


def test_mining_stops_once_the_week_the_reserve_and_the_pools_are_full(mined, monkeypatch):
    monkeypatch.setattr(miner, "POOL_SIZE", 0)
    for _ in range(70):
        jobs.mine()
    assert len(mined) == 2 * 8 + supply.RESERVE * len(VARIANTS)
    assert not Daily.objects.filter(deal=None).exists()


def test_pools_grow_within_their_cpu_allowance(mined, settings, clock, monkeypatch):
    settings.POOL_CPU, times = 0.1, iter([0, 2, 20, 22])
    monkeypatch.setattr(miner, "time", type("Clock", (), {"monotonic": lambda: next(times)}))
    for seconds, slices in [(0, 1), (17, 1), (1, 2)]:
        clock.shift(seconds)
        miner.grow_pools()
        assert len(mined) == slices


def test_one_worker_mines_at_a_time_until_its_lease_lapses(mined, clock):
    assert leases.take("mining", 30)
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
    monkeypatch.setattr(supply, "mine_deal", lambda variant, *_, **__: asked.append(variant.id))
    race = "/races/" + ada.post("/races", {"variant": "spider"})["id"]
    ben.post(f"{race}/join")
    ada.post(f"{race}/start")
    for _ in range(4):
        jobs.mine()
    assert asked == ["spider", "usk", "lasker", "spider"]
