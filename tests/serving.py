"""A server that a test starts, a browser on it, and the learner's journey through both."""

import http.client
import json
import shutil
import signal
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
PATIENCE_MS = 240_000  # only stops a broken test from hanging

TREE = "0226-invert-binary-tree"
MIRROR = """\
class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root) return nullptr;
        swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
"""
HALF_MIRROR = MIRROR.replace("        invertTree(root->right);\n", "")


class Server:
    def __init__(self, judge, process):
        self.process = process
        self.workspace = judge.folder / "practice"
        self.attempt = self.workspace / "attempts" / f"{TREE}.cpp"
        first_line = process.stdout.readline()
        assert "http://127.0.0.1:" in first_line, first_line + process.stderr.read()
        self.url = first_line.split()[-1]
        self.port = urlsplit(self.url).port
        (self.token,) = parse_qs(urlsplit(self.url).query)["token"]

    def address(self, path):
        return f"http://127.0.0.1:{self.port}{path}?token={self.token}"

    def request(self, method, path, body=None, headers=(), token=None):
        """The response, with its body still to be read."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_MS / 1000)
        target = f"{path}?token={self.token if token is None else token}"
        connection.request(method, target, body, {"Connection": "close", **dict(headers)})
        return connection.getresponse()

    def post(self, action, problem=TREE, **fields):
        return self.request("POST", f"/api/{problem}/{action}", json.dumps(fields))

    def ask(self, action, problem=TREE, **fields):
        """The answer or, of a job, the last event."""
        response = self.post(action, problem, **fields)
        body = response.read()
        assert response.status == 200, body
        return json.loads(body.splitlines()[-1])

    def write(self, text, problem=TREE):
        return self.ask("save", problem, text=text, base=self.ask("read", problem)["version"])

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)


@contextmanager
def serving(judge, *options):
    with judge.start("serve", *(options or ("--no-browser", "--port", 0))) as process:
        try:
            server = Server(judge, process)
            yield server
            server.stop()
            assert process.stderr.read() == ""
        finally:
            process.kill()


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    try:
        with sync_playwright() as playwright:
            yield playwright.chromium.launch(executable_path=CHROMIUM)
    finally:
        expect.set_options(timeout=None)


@contextmanager
def new_page(browser):
    """Whatever a test does, no script may fail, break the policy, or ask another host."""
    context, complaints = browser.new_context(viewport={"width": 1280, "height": 800}), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda failure: complaints.append(failure.error))
    context.on("dialog", lambda dialog: complaints.append(dialog.message))
    context.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
    context.on(
        "request",
        lambda asked: urlsplit(asked.url).hostname == "127.0.0.1" or complaints.append(asked.url),
    )
    yield context.new_page()
    context.close()
    assert complaints == []


def wait_for_editor(page):
    page.wait_for_selector("body.ready #editor", state="attached")


def type_source(page, text):
    page.locator("#editor").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def editor_text(page):
    return page.evaluate("ace.edit('editor').getValue()")


def submit(page, text, verdict):
    type_source(page, text)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#outcome h2")).to_have_text(verdict)


def solve_a_problem(page, server):
    """From the home page, through each kind of trouble, to the progress that it makes."""
    page.goto(server.url)
    expect(page.locator("body.ready #solved b")).to_have_text("0")
    page.keyboard.press("/")
    page.keyboard.type("invert")
    page.keyboard.press("Enter")
    wait_for_editor(page)
    expect(page.locator("#statement")).to_contain_text("mirror image")

    submit(page, MIRROR.replace("nullptr;", "nullptr"), "Compile error")
    expect(page.get_by_role("button", name="Error, read annotations row 4")).to_be_visible()

    submit(page, HALF_MIRROR, "Wrong answer")
    expect(page.locator("#outcome")).to_contain_text("at the marked place")
    expect(page.locator(".yours .tree .marked")).to_have_count(1)
    expect(page.locator(".expected .tree .marked")).to_have_count(1)
    expect(page.locator(".faulty-line")).to_have_count(0)

    page.get_by_role("button", name="Step through").click()
    step = page.frame_locator("#viewer iframe").locator(".code .count")
    expect(step).to_contain_text("Step 1 of")
    assert "judge test" not in page.frame_locator("#viewer iframe").locator("body").inner_text()
    step.press("ArrowRight")
    expect(step).to_contain_text("Step 2 of")
    page.keyboard.press("Escape")
    expect(page.locator("#viewer")).to_be_hidden()

    submit(page, MIRROR, "Accepted")
    assert server.attempt.read_text() == MIRROR
    type_source(page, "what is typed after Accepted is not what is ranked")
    expect(page.locator(".ladder .own")).to_contain_text("your solution")
    expect(page.locator(".ladder .own progress")).to_have_count(1)
    assert " --" not in page.inner_text("#result")
    type_source(page, MIRROR)
    expect(page.locator("#saved")).to_have_text("Saved")

    page.get_by_role("link", name="Problems").click()
    expect(page.locator("#solved b")).to_have_text("1")
    expect(page.locator(".topic a:has(.solved)")).to_contain_text("Invert Binary Tree")
