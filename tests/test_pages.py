"""The pages in headless Chromium."""

import shutil

import pytest
from conftest import Judge
from playwright.sync_api import expect, sync_playwright
from support import reference

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
NAME = "<img src=x onerror=alert(1)>&amp;.cpp"
COMMENT = '// </pre></script><script>alert(1)</script><img src="x">'
TABLE = """struct Solution { int climbStairs(int n) {
    string note = "</script><img src=x>";
    vector<int> ways(n, 1);
    for (int i = 2; i <= n; ++i)
        ways[i] = ways[i - 1] + ways[i - 2];
    return ways[n];
} };
"""

pytestmark = [
    pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed"),
    pytest.mark.xdist_group("pages"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    judge = Judge(tmp_path_factory.mktemp("pages"))
    judge.write(NAME, f"{COMMENT}\n{reference(37, 'naive')}")
    options = ("--diff", "--tier", "standard", "--seconds", "0.01", "--html", "report.html")
    judge("compare", "37", NAME, "bitmask", *options, status=0)
    judge("replay", "37", NAME, "fewest_candidates", "--html", "replay.html", status=0)
    judge("replay", "52", "bitmask", "simd", "--case", "10", "--html", "long.html", status=0)
    judge("replay", judge.write("a.cpp", TABLE), "--case", "4", "--html", "table.html", status=1)
    judge("replay", "226", "recursive", "--case", "[6,2,9]", "--html", "tree.html", status=0)
    return judge.folder


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, folder):
    """Whatever a test does, the page must log nothing and fetch nothing."""
    page, complaints = browser.new_page(offline=True), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: complaints.append(what))
    page.on("request", lambda asked: asked.is_navigation_request() or complaints.append(asked))

    def visit(name):
        page.goto((folder / f"{name}.html").as_uri())
        return page

    yield visit
    page.close()
    assert complaints == []


def board(page, index=0):
    cells = page.locator(".search").nth(index).locator(".cell").all_text_contents()
    return "".join(cell or "." for cell in cells)


def step(page, index=0):
    return page.locator(".step").nth(index)


@pytest.mark.parametrize("name", ["report", "replay"])
def test_markup_stays_text_and_a_phone_needs_no_sideways_scrolling(visit, name):
    page = visit(name)
    page.set_viewport_size({"width": 360, "height": 700})
    assert NAME in page.locator("main").inner_text()
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_report_has_its_parts_and_its_controls_work(visit):
    page = visit("report")
    assert page.locator("#ranking .interval").count() == 2
    assert page.locator("#matrix tbody tr").count() == 42
    assert "bitmask" not in page.locator("#matrix thead th").first.inner_text()  # though faster
    assert page.locator("#diff .removed").first.inner_text() == COMMENT

    page.locator("#sources summary").first.press("Enter")
    expect(page.locator("#sources .comment").first).to_be_visible()
    expect(page.locator("#sources .comment").first).to_have_text(COMMENT)

    page.locator("#growth button").first.click()
    assert page.locator("#growth g:visible").count() == 1
    page.keyboard.press("Space")
    assert page.locator("#growth g:visible").count() == 2

    page.locator("#matrix button", has_text="ratio").click()
    assert "1.00×" in page.locator("#matrix tbody tr").first.inner_text()


def test_the_replay_is_worked_by_mouse(visit):
    page = visit("replay")
    given = board(page)
    page.click("#forward")
    assert board(page) == "8" + given[1:] != given
    page.click("#back")
    assert board(page) == given

    page.click("#end")
    assert board(page, 0) == board(page, 1)
    assert "." not in board(page)
    page.click("#start")
    assert board(page) == given

    for scrubber in ("#position", "canvas"):
        page.click("#start")
        page.locator(scrubber).first.click()
        assert 480 < int(page.input_value("#position")) < 550

    page.select_option("#speed", "5000")
    page.click("#play")
    expect(step(page)).to_have_text("Move 1,033 of 1,033", timeout=60_000)
    expect(page.locator("#play")).to_have_text("Play")


def test_the_replay_is_worked_by_keyboard(visit):
    page = visit("replay")
    page.clock.install()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(step(page)).to_have_text("Move 2 of 1,033")

    page.keyboard.press("Space")
    page.clock.run_for(500)
    page.keyboard.press("Space")
    paused_at = int(page.input_value("#position"))
    page.clock.run_for(500)
    assert int(page.input_value("#position")) == paused_at > 2

    page.keyboard.press("End")
    expect(step(page, 1)).to_have_text("Move 45 of 45")
    colours = "cells => new Set(cells.map(cell => getComputedStyle(cell).backgroundColor)).size"
    assert page.locator(".cell").evaluate_all(colours) > 10
    page.keyboard.press("h")
    assert page.locator(".cell").evaluate_all(colours) == 1
    page.keyboard.press("Home")
    expect(step(page)).to_have_text("Move 0 of 1,033")


def test_a_capped_search_ends_on_its_true_total_beside_one_with_no_board(visit):
    page = visit("long")
    page.click("#forward")
    assert board(page) == "♛" + "." * 99
    page.click("#end")
    expect(step(page)).to_have_text("Move 71,076 of 71,076")
    assert board(page) == "." * 100
    page.click("nav button:has-text('simd')")
    expect(page.locator(".now:visible")).to_have_text("totalNQueens(n=10) begins.")
    page.click("#end")
    expect(page.locator(".now:visible")).to_contain_text("The recording is cut here")


def variables(page):
    """Each scalar's name and value."""
    chips = page.locator(".scalar").all()
    return {chip.locator("b").inner_text(): chip.locator("span").inner_text() for chip in chips}


def boxes(page, name, kind=""):
    drawing = page.locator(".variable", has=page.locator(f"p > b:text-is('{name}')"))
    return drawing.locator(f"span.box{kind}").all_inner_texts()


def test_a_table_is_stepped_through_both_ways_up_to_its_crash(visit):
    page, states = visit("table"), []
    while not states or "It stops" not in states[-1]:
        states.append(page.locator(".panes").inner_text())
        page.keyboard.press("ArrowRight")
    expect(page.locator(".now")).to_contain_text("the index is 4, and the vector's size is 4.")
    expect(page.locator(".crashed")).to_contain_text("ways[i] =")
    assert variables(page) == {"n": "4", "note": '"</script><img src=x>"', "i": "4"}
    assert (boxes(page, "ways"), boxes(page, "ways", ".named")) == ([*"1123", " "], [*"23", " "])
    for state in reversed(states):
        assert page.locator(".panes").inner_text() == state
        page.keyboard.press("ArrowLeft")

    page.click(".source code:has-text('ways[i] =')")
    page.keyboard.press("ArrowRight")
    assert boxes(page, "ways", ".changed") == ["2"]
    expect(page.locator(".slot:has(.cursor:text-is('i')) .index")).to_have_text("2")
    assert page.locator("img").count() == 0


def test_the_tree_folds_and_leads_to_the_nodes_of_each_call(visit):
    page = visit("tree")
    rows = page.locator(".call:visible")
    assert rows.count() == 7
    rows.nth(1).locator(".fold").click()
    assert rows.count() == 5

    page.click(".call .label:text-is('invertTree(root=[2])')")
    assert page.locator(".frame").count() == 2
    assert page.locator(".node.pointed-at text").all_text_contents() == ["2", "root"]
    left, right = (page.locator(f".node:has-text('{value}') rect").bounding_box() for value in "92")
    assert left["x"] < right["x"]  # they have been swapped
    page.locator(".frame").last.click()
    assert page.locator(".node.pointed-at text").all_text_contents() == ["6", "root"]

    page.keyboard.press("o")
    expect(page.locator(".now")).to_have_text("invertTree returns node 2.")
    page.keyboard.press("Home")
    for _ in range(6):
        page.keyboard.press("ArrowDown")
        assert page.locator(".frame").count() == 1
    expect(page.locator(".now")).to_have_text("invertTree returns node 6.")
