"""Two web processes on one Redis: each is told only of what it shows."""

from contextlib import ExitStack

import pytest

from tests.support.games import BACK, THERE, almost_won
from tests.support.server import Server
from tests.support.services import Redis
from tests.support.waiting import eventually

CANCEL_AT_EACH_STEP = """
import asyncio
from channels.layers import get_channel_layer

async def come_and_go(layer, channel):
    for _ in range(100):
        await layer.group_add("game", channel)
        await layer.group_discard("game", channel)
        await asyncio.sleep(0)

async def stops_after(steps):
    layer = get_channel_layer()
    task = asyncio.create_task(come_and_go(layer, await layer.new_channel()))
    for _ in range(steps):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    return task.cancelled()

print([steps for steps in range(12) if not asyncio.run(stops_after(steps))])
"""


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
def webs(redis, tmp_path):
    settings = {"REDIS_URL": redis.url, "SOLITAIRE_METRICS_TOKEN": "token"}
    with Server(tmp_path, "--web-only", **settings) as here:
        there = Server(tmp_path, "--web-only")
        there.environment = here.environment
        with there:
            yield here, there


def heard_by(web):
    text = web.visitor().send("GET", "/metrics", b"", {"Authorization": "Bearer token"}).text
    return float(text.partition("\nsolitaire_changes_heard_total ")[2].split()[0])


def groups(redis):
    with redis.client() as client:
        return {name.decode().partition("__group__")[2] for name in client.pubsub_channels("*__*")}


@pytest.mark.quick
def test_a_process_hears_of_a_game_only_while_it_shows_it(webs, redis):
    here, there = webs
    player, watcher = here.guest(), there.guest()
    shown, unshown = almost_won(player), almost_won(player)
    with watcher.socket(f"/games/{shown['id']}") as socket:
        eventually(lambda: groups(redis) == {f"games.{shown['id']}"})  # and names no credential
        player.move(unshown, THERE, BACK)
        player.move(shown, THERE, BACK)
        socket.until(lambda push: push["game"]["seq"] == 2)
        eventually(lambda: heard_by(there))
        assert (heard_by(here), heard_by(there)) == (0, 1)
    eventually(lambda: not groups(redis))


def test_a_game_that_was_opened_while_redis_was_away_is_heard_of_later(webs, redis):
    here, there = webs
    player = here.guest()
    before, during = almost_won(player), almost_won(player)
    with ExitStack() as sockets:
        sockets.enter_context(there.visitor().socket(f"/games/{before['id']}"))
        eventually(lambda: groups(redis))
        with redis.down():
            eventually(lambda: "receive task" in there.log)  # the layer has noticed
            sockets.enter_context(there.visitor().socket(f"/games/{during['id']}"))
            eventually(lambda: "Not hearing" in there.log)
        eventually(lambda: groups(redis) == {f"games.{game['id']}" for game in (before, during)})
        player.move(during, THERE)
        eventually(lambda: heard_by(there))


def test_joining_and_leaving_groups_never_keeps_a_server_from_stopping(redis, tmp_path):
    assert Server(tmp_path, REDIS_URL=redis.url).shell(CANCEL_AT_EACH_STEP) == "[]\n"
