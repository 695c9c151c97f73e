"""The page in headless Chromium, on a server that the test started."""

import json
import re

import pytest
from playwright.sync_api import expect
from serving import (
    HALF_MIRROR,
    MIRROR,
    TREE,
    chromium,
    editor_text,
    needs_chromium,
    new_page,
    serving,
    solve_a_problem,
    submit,
    type_source,
    wait_for_editor,
)
from support import wait_until

from judge.app.history import list_attempts, read_attempt
from judge.app.kit import Kit, Settings

pytestmark = [needs_chromium, pytest.mark.xdist_group("serve-browser")]
MARKUP = "<img src=x onerror=alert(1)>"
PASTED = """\
# 9001. Add One

Return `n` plus one.

Example 1:
Input: n = 7
Output: 8

Constraints:
- 0 <= n <= 100

```cpp
class Solution {
public:
    int addOne(int n) {
    }
};
```
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with new_page(browser) as page:
        yield page


@pytest.fixture
def server(judge):
    with serving(judge) as server:
        yield server


def open_problem(page, server):
    page.goto(server.address(f"/problems/{TREE}"))
    wait_for_editor(page)


def kept_texts(server):
    kit = Kit(Settings(server.workspace))
    return [read_attempt(kit, each.id).text for each in list_attempts(kit)]


def test_a_learner_goes_from_the_home_page_to_a_solved_problem(page, server):
    solve_a_problem(page, server)

    open_problem(page, server)
    page.get_by_role("tab", name="History").click()
    expect(page.locator(".past b")).to_have_text(["Accepted", "Wrong answer", "Compile error"])
    page.locator(".past").first.click()
    expect(page.locator("#history ins")).to_have_text("invertTree(root->right);")

    page.get_by_role("button", name="Reset").click()
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#editor")).to_contain_text("Your code goes here")
    page.locator(".past").nth(1).click()
    expect(page.locator("#history")).to_contain_text("On example/2: got [5,8,3,")
    expect(page.locator("#history .value")).to_contain_text("[5,3,8,1,4]")
    page.get_by_role("button", name="Bring this text back").click()
    wait_until(lambda: editor_text(page) == server.attempt.read_text() == HALF_MIRROR)


def test_the_file_that_the_browser_is_given_leads_to_the_page(browser, judge):
    judge.env["BROWSER"] = "true"
    with serving(judge, "--port", 0) as server, browser.new_page() as page:
        link = wait_until(lambda: next(server.workspace.glob("open-*.html"), None))
        wait_until(link.read_text)
        page.goto(link.as_uri())
        expect(page.locator("body.ready h1")).to_have_text("Practice Judge")


def test_a_save_from_outside_is_judged_and_neither_side_of_a_conflict_is_lost(page, server):
    open_problem(page, server)
    type_source(page, "// typed, and then written over\n")
    expect(page.locator("#saved")).to_have_text("Saved")
    server.attempt.write_text(HALF_MIRROR)
    expect(page.locator("#outcome h2")).to_have_text("Wrong answer")
    assert editor_text(page) == HALF_MIRROR
    assert "// typed, and then written over\n" in kept_texts(server)

    for choice, winner, loser in (("Keep mine", 0, 1), ("Take the file", 1, 0)):
        texts = (f"// mine, for {choice}\n", f"// the file's, for {choice}\n")
        page.route("**/save?*", lambda route: route.abort())
        type_source(page, texts[0])
        server.attempt.write_text(texts[1])
        page.unroute("**/save?*")
        page.reload()
        expect(page.locator("#conflict del")).to_have_text(texts[1])
        assert (editor_text(page), server.attempt.read_text()) == texts
        page.get_by_role("button", name=choice).click()
        expect(page.locator("#saved")).to_have_text("Saved")
        assert editor_text(page) == server.attempt.read_text() == texts[winner]
        assert texts[loser] in kept_texts(server)


def test_text_typed_while_the_server_is_down_reaches_the_next_one(page, judge):
    idle_tab = page.context.new_page()
    with serving(judge) as first:
        open_problem(page, first)
        open_problem(idle_tab, first)
    type_source(page, MIRROR)
    expect(page.locator("#notice")).to_contain_text("kept in this browser")
    page.close()
    idle_tab.get_by_role("button", name="Dismiss").click()
    idle_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(idle_tab.locator("#notice")).to_be_visible()
    with serving(judge, "--no-browser", "--port", first.port) as second:
        assert second.token != first.token
        open_problem(idle_tab.context.new_page(), second)
        wait_until(lambda: second.attempt.exists() and second.attempt.read_text() == MIRROR)


def test_of_two_tabs_that_cannot_save_the_earlier_asks_before_it_closes(page, server):
    tabs = (page, page.context.new_page())
    for tab in tabs:
        open_problem(tab, server)
    page.context.route("**/save?*", lambda route: route.abort())
    for tab, text in zip(tabs, (MIRROR, HALF_MIRROR), strict=True):
        type_source(tab, text)
        expect(tab.locator("#notice")).to_contain_text("kept in this browser")
    asks = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    wait_until(lambda: page.evaluate(asks))
    assert not tabs[1].evaluate(asks)

    page.context.unroute("**/save?*")
    page.keyboard.press("Control+s")
    expect(page.locator("#notice")).to_be_hidden()


def test_a_pasted_problem_and_its_prints_stay_text(page, server):
    page.goto(server.url)
    page.wait_for_selector("body.ready")
    page.get_by_role("button", name="Add a problem").click()
    page.locator("[name=page]").fill("no problem at all")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#add-form .failure")).to_contain_text("the pasted page")
    page.locator("[name=page]").fill(PASTED)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#add-dialog")).to_contain_text("int addOne(int n)")
    # The importer drops tags, but the user may edit what it wrote.
    for file in (server.workspace / "problems/9001-add-one").iterdir():
        file.write_text(file.read_text().replace("Add One", MARKUP).replace("plus one", MARKUP))
    page.get_by_role("link", name="Solve it").click()
    wait_for_editor(page)
    expect(page.locator("h1")).to_contain_text(MARKUP)
    expect(page.locator("#statement")).to_contain_text(MARKUP)

    body = f'puts("{MARKUP}"); return n + 1;'
    type_source(page, f"class Solution {{ public: int addOne(int n) {{ {body} }} }};")
    page.get_by_role("tab", name="Cases").click()
    page.locator("#own-cases").fill("41")
    page.keyboard.press("Control+'")
    own_case = page.locator("#outcome [role=tabpanel]:visible")
    expect(own_case.locator(".yours")).to_contain_text("42")
    expect(own_case).to_contain_text(MARKUP)
    own_case.get_by_role("button", name="Step through").click()
    expect(page.frame_locator("#viewer iframe").locator(".verdict")).to_contain_text("unchecked")
    page.get_by_role("button", name="Close").click()
    submit(page, editor_text(page), "Accepted on 1 example only")
    expect(page.locator("#outcome")).to_contain_text(MARKUP)
    page.goto(server.url)
    expect(page.locator("#agenda")).to_contain_text(MARKUP)


def test_a_pasted_oracle_finds_what_the_examples_miss(page, server):
    def solution(answer):
        return f"class Solution {{ public: int plusOne(int n) {{ return {answer}; }} }};"

    def trust(text):
        page.get_by_role("button", name="Paste one").click()
        page.locator("#oracle-text").fill(text)
        page.get_by_role("button", name="Draw the cases").click()

    pasted = PASTED.replace("9001. Add", "9002. Plus").replace("addOne", "plusOne")
    assert server.request("POST", "/api/add", json.dumps({"page": pasted})).status == 200
    page.goto(server.address("/problems/9002-plus-one"))
    wait_for_editor(page)
    submit(page, solution("8"), "Accepted on 1 example only")
    trust(solution("n"))
    expect(page.locator("#addition")).to_contain_text("the pasted solution cannot be the oracle")
    assert list(server.workspace.glob("solutions/9002-*/*.cpp")) == []
    trust(solution("n + 1"))
    expect(page.locator("#outcome h2")).to_have_text("Wrong answer")
    submit(page, solution("1 + n"), "Accepted on drawn cases")


def test_vim_keys_keep_escape_and_a_stopped_run_keeps_the_focus(page, server):
    open_problem(page, server)
    page.get_by_label("Vim").check()
    page.wait_for_selector("#editor.normal-mode")
    page.keyboard.type("ggO// first")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    page.keyboard.type("x")
    expect(page.locator("#saved")).to_have_text("Saved")
    wait_until(lambda: server.attempt.read_text().startswith("// firs\n"))

    page.route("**/submit?*", lambda _: None)  # never answered
    page.keyboard.press("Control+Enter")
    page.get_by_role("button", name="Stop").press("Enter")
    expect(page.locator("#outcome")).to_have_text("Stopped.")
    expect(page.locator("#result")).to_be_focused()


def test_a_mock_runs_against_the_clock_at_half_width_by_keyboard(page, server):
    page.set_viewport_size({"width": 640, "height": 720})
    page.goto(server.url)
    page.wait_for_selector("body.ready")
    page.get_by_role("button", name="Mock interview").press("Enter")
    page.locator("[name=count]").fill("9")
    page.locator("[name=minutes]").fill("10")
    page.keyboard.press("Enter")
    wait_for_editor(page)
    expect(page.locator("#clock")).to_have_text(re.compile(r"^9:\d\d"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 640
    expect(page.locator("#mock [aria-current]")).to_have_text("Q1")

    page.keyboard.press("Control+.")
    expect(page.locator("#editor textarea")).to_be_focused()
    page.keyboard.press("Control+.")
    page.keyboard.press("Control+.")
    page.keyboard.press("ArrowRight")
    (server.workspace / "record.sqlite3").write_text("damaged")
    page.get_by_role("button", name="Show hint 1").press("Enter")
    expect(page.locator(".hint")).to_have_count(1)
    expect(page.locator("#notice")).to_contain_text("it is set aside as")

    page.get_by_role("button", name="End the mock").press("Enter")
    expect(page.locator("#debrief")).to_contain_text("0 of 9 accepted")
    expect(page.locator("#clock")).to_have_count(0)
