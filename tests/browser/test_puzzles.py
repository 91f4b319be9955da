from playwright.sync_api import expect

from solitaire.engine import legal_moves
from solitaire.engine.cards import RANKS
from solitaire.solver.puzzles.shipped import shipped_puzzles
from tests.support.blunders import GUESS, RIGHT_KING, WRONG_KING

from .screens import SMALL_PHONE
from .table import Table


def test_a_visitor_on_a_phone_solves_one_puzzle_fails_the_next_and_watches_its_win(new_page, axe):
    table = Table(page := new_page(SMALL_PHONE, has_touch=True))
    first, second = shipped_puzzles("lasker")[:2]
    page.goto("/")
    page.get_by_role("link", name="Puzzles").first.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzles")
    page.wait_for_load_state()
    assert axe(page) == []
    page.get_by_role("link", name="Lasker", exact=True).tap()
    base = RANKS[first.position.base_rank].replace("T", "10")
    expect(table.figure("base")).to_have_text(base)
    table.settle().tap(str(first.questions[0].wins[0][0]), finger=True)
    expect(page.locator("#topic")).to_have_text("Right")
    expect(table.figure("streak")).to_have_text("1")
    assert axe(page) == []

    page.get_by_role("link", name="Next puzzle").tap()
    page.wait_for_url(f"**/{second.id}")
    right = [line[0] for line in second.questions[0].wins]
    wrong = next(move for move in legal_moves(second.position) if move not in right)
    table.settle().tap(str(wrong), finger=True)
    expect(page.locator("#topic")).to_have_text("That loses")
    expect(table.figure("streak")).to_have_text("0")
    expect(table.figure("best")).to_have_text("1")
    table.button("Show the win").tap()
    table.button("To the end").tap()
    assert sorted(table.piles()) == ["f1", "f2", "f3", "f4"]
    expect(page.get_by_role("link", name="Next puzzle")).to_be_in_viewport(ratio=1)


def test_steps_are_played_with_pairs_and_single_taps_and_the_day_has_a_puzzle(new_page):
    table = Table(page := new_page(SMALL_PHONE, has_touch=True))
    for streak, game in enumerate(["pyramid", "golf"], 1):
        puzzle = next(
            each
            for each in shipped_puzzles(game)
            if len(each.questions) == 2
            and each.questions[1].made == 1
            and each.questions[0].wins[0][0].target
            and each.questions[0].wins[0][0].pair == (game == "pyramid")
        )
        page.goto(f"/puzzles/{puzzle.id}")
        for step, question in enumerate(puzzle.questions, 1):
            expect(page.locator("#topic")).to_have_text(f"Keep the win: step {step} of 2")
            table.settle().tap(str(question.wins[0][0]), finger=True)
        expect(page.locator("#topic")).to_have_text("Right")
        expect(table.figure("streak")).to_have_text(str(streak))
    page.goto("/puzzles")
    page.get_by_role("link", name="Puzzle of the day").tap()
    expect(page.locator(".about")).to_contain_text("Puzzle of the day")


def test_a_lost_game_is_called_unlucky_plotted_and_retried(table, axe):
    page = table.start({"variant": "klondike", "layout": GUESS}, WRONG_KING, "resign").page
    table.button("Analyse this game").click()
    expect(page.locator("#analysis")).to_contain_text("That was unlucky")
    expect(page.locator("#chance")).to_have_text("100%")
    table.button("Forward").click()
    expect(page.locator("#chance")).to_have_text("0%")
    assert axe(page) == []

    expect(page.locator("#hindsight")).to_be_visible()
    expect(table.button("Play on")).to_be_hidden()
    table.button("Retry that move").click()
    expect(page.locator("#advice")).to_contain_text("The shaded cards lie face down")
    assert sorted(table.settle().faces(".shaded")) == ["5C", "QC"]
    assert axe(page) == []
    table.drag(RIGHT_KING)
    expect(page.locator("#topic")).to_have_text("Right")
