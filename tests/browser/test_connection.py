"""Slow, dropped and doubled connections."""

import json

import pytest
from playwright.sync_api import expect

from .positions import ACES, NEARLY_WON
from .table import Table

pytestmark = pytest.mark.browser


class Wire:
    """Stands between a page and the game's socket, and can delay or cut what passes."""

    def __init__(self, page):
        self.page = page
        self.cut = None  # "before" or "after" the server hears the next move
        self.held = None  # a list, while the page's messages are kept back
        self.connections = 0
        page.route_web_socket("**/ws/v1/games/*", self._join)

    def wait(self, condition):
        while not condition():
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self._server.send(message)

    def _join(self, browser):
        server = self._server = browser.connect_to_server()

        def drop():
            self.cut = None
            browser.close()

        def up(message):
            if self.cut == "before":
                drop()
            elif self.held is None:
                server.send(message)
            else:
                self.held.append(message)

        def down(message):
            if self.cut == "after" and "reply_to" in json.loads(message):
                drop()
            else:
                is_state = "reply_to" not in message and json.loads(message)["type"] != "inbox"
                self.connections += self._server is server and is_state
                browser.send(message)

        browser.on_message(up)
        server.on_message(down)


@pytest.fixture
def wire(table):
    wire = Wire(table.page)
    table.start(ACES)
    wire.wait(lambda: wire.connections)
    return wire


@pytest.mark.parametrize("moment", ["before", "after"])
def test_a_move_applies_once_when_the_connection_drops_around_its_answer(table, wire, moment):
    wire.cut = moment
    table.tap("t1-f")
    table.assert_in_step()
    assert wire.cut is None
    table.tap("t1-f")
    table.assert_in_step()
    assert table.log() == ["t1-f", "t1-f"]
    expect(table.page.locator("#offline")).to_be_hidden()


def test_moves_show_before_the_answer_and_are_sent_in_order(table, wire):
    wire.held = []
    table.tap("t1-f")
    table.drag("t2-t3x2")
    table.tap("t3-t4")
    table.button("Undo").click()
    table.click(table.point("t1"), times=2)
    piles = table.piles()
    assert (piles["f3"], piles["t2"], piles["t3"]) == (["AH"], [None], ["TS", "9H", "8S"])
    assert table.log() == []
    wire.release()
    table.assert_in_step()
    assert table.log() == ["t1-f", "t2-t3x2", "t3-t4", "undo", "t1-f"]


def test_a_refused_move_is_taken_back_with_those_queued_behind_it(table, wire):
    wire.held = []
    for move in ("t1-f", "t4-t5", "t1-f"):
        table.drag(move)
    wire.release()
    table.expect_message("one rank lower")
    table.assert_in_step()
    assert table.log() == ["t1-f"]


def test_moves_that_the_server_kept_from_a_refused_list_show_without_a_push(table, console_errors):
    def keep_the_first(route):
        """What a competition does when the first move turned up a card."""
        seq = table.send(route.request.post_data_json["moves"][0])["seq"]
        problem = {"code": "illegal_move", "detail": "It does not fit", "index": 1, "seq": seq}
        route.fulfill(status=422, json=problem)

    table.page.route_web_socket("**/ws/v1/games/*", lambda socket: socket.close())
    table.start(NEARLY_WON, "t1-t3")
    table.page.route("**/moves", keep_the_first, times=1)
    table.button("Finish").click()
    table.expect_message("It does not fit")
    expect(table.figure("moves")).to_have_text("2")
    table.assert_in_step()
    table.button("Finish").click()
    expect(table.page.get_by_role("heading", name="Won!")).to_be_visible()
    console_errors[:] = [error for error in console_errors if "422" not in error]


def test_a_move_overtaken_by_another_window_is_dropped(table, wire):
    wire.held = []
    table.tap("t1-f")
    table.send("t2-t4")
    wire.release()
    table.expect_message("another window")
    table.assert_in_step()
    assert table.log() == ["t2-t4"]


def test_a_move_overtaken_by_a_hint_is_still_made(table, wire):
    wire.held = []
    table.tap("t1-f")
    table.api("POST", f"/games/{table.id}/hints", {})
    wire.release()
    table.assert_in_step()
    assert table.log() == ["t1-f"]


def test_the_page_says_that_it_is_offline_and_sends_its_moves_later(table, wire, console_errors):
    table.page.context.set_offline(True)
    wire.cut = "before"
    table.tap("t1-f")
    expect(table.page.locator("#offline")).to_be_visible()
    table.tap("t1-f")
    table.page.context.set_offline(False)
    expect(table.page.locator("#offline")).to_be_hidden()
    table.assert_in_step()
    assert table.log() == ["t1-f", "t1-f"]
    console_errors[:] = [error for error in console_errors if "DISCONNECTED" not in error]


def leave_moves_unsent(table, wire):
    wire.held = []
    table.tap("t1-f")
    table.drag("t2-t3x2")
    table.button("Undo").click()
    table.click(table.point("t1"), times=2)
    assert table.log() == []
    held, wire.held = wire.held, None
    table.page.goto("/rules")
    return [json.loads(message) for message in held]


@pytest.mark.parametrize("arrived", [False, True], ids=["none arrived", "an answer was lost"])
def test_unsent_moves_outlast_the_page_and_apply_once(table, wire, arrived):
    first, *_ = leave_moves_unsent(table, wire)
    if arrived:
        table.send(*first["moves"])
    for _ in range(2):
        Table(table.page.context.new_page()).open(table.id)
        assert table.log() == ["t1-f", "t2-t3x2", "undo", "t1-f"]


def test_unsent_moves_wait_for_their_own_player(table, wire):
    leave_moves_unsent(table, wire)
    context = table.page.context
    theirs = context.cookies()
    context.clear_cookies()
    someone = Table(table.page)
    someone.start(ACES).assert_in_step()
    someone.open(table.id).assert_in_step()
    assert someone.log() == []
    context.add_cookies(theirs)
    table.open(table.id).assert_in_step()
    assert len(table.log()) == 4


@pytest.mark.parametrize("elsewhere", [["t2-t4"], ["t1-f", "t2-t4"]])
def test_unsent_moves_are_dropped_if_the_game_has_moved_on(table, wire, elsewhere, console_errors):
    leave_moves_unsent(table, wire)
    table.send(*elsewhere)
    table.open(table.id).expect_message("another window")
    table.assert_in_step()
    assert table.log() == elsewhere
    console_errors[:] = [error for error in console_errors if "409" not in error]


def test_a_reload_keeps_the_position_the_clock_undos_and_the_hint(table):
    table.start(NEARLY_WON, "t2-f", "t4-f", "undo")
    table.button("Hint").click()
    table.expect_message("Hint:")
    pointed = table.faces(".pointed")
    expect(table.figure("clock")).not_to_have_text("0:00")

    table.page.clock.set_system_time("2001-01-01")  # the server's clock counts, not the device's
    table.open(table.id).assert_in_step()
    minutes, seconds = map(int, table.figure("clock").inner_text().split(":"))
    assert 0 < minutes * 60 + seconds < 300
    expect(table.figure("moves")).to_have_text("3")
    table.expect_message("Hint:")
    assert table.faces(".pointed") == pointed != []
    table.button("Undo").click()
    table.assert_in_step()
    assert table.piles()["t2"] == ["KS", "QS"]


def test_two_tabs_stay_in_step(table):
    table.start(ACES)
    other = Table(table.page.context.new_page()).open(table.id)
    table.tap("t1-f")
    expect(other.figure("moves")).to_have_text("1")
    other.tap("t2-t4")
    expect(table.figure("moves")).to_have_text("2")
    table.assert_in_step()
    assert other.settle().piles() == table.piles()


def test_a_watcher_sees_each_move_and_the_end_but_cannot_play(table, new_page):
    table.start(NEARLY_WON)
    watcher = Table(new_page()).open(table.id)
    watcher.tap("t2-f")
    table.tap("t1-t3")
    expect(watcher.figure("moves")).to_have_text("1")
    assert watcher.piles() == table.piles()
    expect(watcher.button("Resign")).to_have_count(0)
    table.button("Finish").click()
    expect(watcher.page.get_by_role("heading", name="Won!")).to_be_visible()
