"""A result is reported, ruled on, reviewed and cleared, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.tournaments import organise, play

from .screens import SMALL_PHONE
from .visiting import button, follow, link, sign_in

pytestmark = pytest.mark.browser

END_IT = """
from django.utils import timezone
from leaderboard.models import Tournament
cup = Tournament.objects.filter(pk={id!r})
cup.update(ends_at=timezone.now())
for round in cup.get().rounds.all():
    round.due_at = timezone.now()
    round.save()
"""


def overflows(element):
    return element.evaluate("(box) => box.scrollWidth > box.clientWidth")


def test_a_report_a_ruling_and_a_review(new_page, server, axe):
    seed, line = known_deal("usk")
    organiser, suspect = server.player(), server.player()
    cup = organise(organiser, suspect, rounds=[{"variant": "usk", "seed": seed}])
    play(suspect, cup)
    server.shell(END_IT.format(id=cup.rpartition("/")[2]))

    judge = sign_in(new_page(SMALL_PHONE, has_touch=True), organiser.name, cup)
    expect(judge.locator(".podium")).to_contain_text(suspect.name)
    judge.get_by_text("Report a result").tap()
    judge.get_by_label("Whose result").fill(suspect.name)
    button(judge, "Send the report").tap()
    expect(judge.get_by_text("Thank you")).to_be_visible()
    link(judge, "Manage")
    link(judge, "1 flagged or reported result")
    link(judge, "Replay and thinking times")
    assert axe(judge) == []
    assert not overflows(judge.locator(".plot figcaption"))
    judge.get_by_label("Reason").fill("A solver.")
    button(judge, "Disqualify").tap()
    expect(judge.locator("#case")).to_contain_text("Disqualified by")

    player = sign_in(new_page(SMALL_PHONE, has_touch=True), suspect.name, cup)
    expect(player.locator("#reviews")).to_contain_text("A solver.")
    button(player, "Ask for a review").tap()
    expect(player.locator("#reviews")).to_contain_text("You have asked for a review")
    button(judge, "Clear the result").tap()
    expect(player.locator("#reviews")).to_contain_text("Cleared by the organiser")

    pause = judge.locator(".plot p a").last
    seq = pause.get_attribute("href").partition("#")[2]
    follow(judge, pause)
    expect(judge.locator("[data-figure=moves]")).to_have_text(f"{seq}/{len(line)}")


def test_a_dailys_boards_fit_in_one_row(new_page):
    page = new_page(SMALL_PHONE)
    page.goto("/dailies/today/usk")
    page.locator(".board-choice summary").click()
    assert not overflows(page.get_by_role("navigation", name="Boards"))
