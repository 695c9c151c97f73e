"""`judge serve` from outside: its guards, its file, its jobs, and how it starts and stops."""

import ast
import json
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import Judge
from learner import Learner
from serving import HALF_MIRROR, MIRROR, TREE, serving
from support import ROOT, add_probe_problem, probe, reference, wait_until, write_script

from judge.app.history import read_attempts
from judge.app.kit import Kit, Settings
from judge.cli.main import run
from judge.web.wording import PHRASES
from judge.workspace.mock import MockPlan

pytestmark = pytest.mark.xdist_group("serve")
READ = f"/api/{TREE}/read"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    judge = Judge(tmp_path_factory.mktemp("serve"))
    add_probe_problem(judge, seconds=600)
    with serving(judge) as server:
        yield server


@pytest.fixture
def server(shared):
    shared.attempt.unlink(missing_ok=True)
    return shared


def test_it_listens_on_loopback_only(server):
    tables = [Path("/proc/net", name) for name in ("tcp", "tcp6")]
    if not tables[0].exists():
        pytest.skip("needs Linux's table of sockets")
    rows = [line.split() for each in tables if each.exists() for line in each.open()]
    listening = [
        row[1] for row in rows if row[1].endswith(f":{server.port:04X}") and row[3] == "0A"
    ]
    assert listening == [f"0100007F:{server.port:04X}"]


@pytest.mark.parametrize("token", ["", "wrong", "%C3%A9%ff"])
@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("GET", "/other"), ("POST", READ)])
def test_nothing_is_served_without_the_token(server, method, path, token):
    response = server.request(method, path, "{}", token=token)
    assert response.status == 403
    assert server.token not in response.read().decode()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example:PORT"},
        {"Host": "127.0.0.1.rebound.example:PORT"},
        {"Host": "127.0.0.1"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_the_token_does_not_help_another_host_or_page(server, headers):
    headers = {name: value.replace("PORT", str(server.port)) for name, value in headers.items()}
    body = json.dumps({"text": MIRROR, "base": ""})
    assert server.request("POST", f"/api/{TREE}/save", body, headers).status == 403
    assert server.request("GET", "/static/api.js", None, headers).status == 403
    assert not server.attempt.exists()


def test_the_page_may_call_itself_localhost(server):
    host = f"localhost:{server.port}"
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert server.request("POST", READ, "{}", headers).status == 200


@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("OPTIONS", READ), ("GET", "/other")])
def test_every_answer_has_the_policy_and_no_cookie_or_cors(server, method, path):
    headers = server.request(method, path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["Referrer-Policy"] == "no-referrer"
    assert not [name for name in headers if name.lower().startswith(("access-", "set-cookie"))]


@pytest.mark.parametrize(
    "path",
    [
        "/static/../server.py",
        "/static/%2e%2e/server.py",
        "/static/reports/..%2fpage.py",
        "/problems/..%2fproblems%2f0001-two-sum",
        "/problems/%00",
        "/guides/..%2fREADME",
        "/reports/..",
    ],
)
def test_no_path_is_made_from_a_request(server, path):
    assert server.request("GET", path).status == 404


@pytest.mark.parametrize("action", ["read", "save", "reset", "run", "submit", "watch", "rank"])
def test_a_link_out_of_the_workspace_is_not_followed(server, tmp_path, action):
    outside = tmp_path / "private.cpp"
    outside.write_text("private text")
    server.attempt.parent.mkdir(exist_ok=True)
    server.attempt.symlink_to(outside)
    response = server.post(action, text="new", base="")
    assert response.status == 400
    assert b"leads out of" in response.read()
    assert outside.read_text() == "private text"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not a JSON object"),
        (b"\xff{", "not a JSON object"),
        (b"[]", "not a JSON object"),
        (b"[" * 100_000, "not a JSON object"),
        (b'{"text": 1, "base": ""}', "needs `text`"),
        (b'{"text": ""}', "needs `base`"),
        (b'{"text": "int a;\\u0000", "base": ""}', "not a text file"),
        (b'{"base": "", "text": "' + b"a" * 1_100_000 + b'"}', "limit of 1 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_malformed_request_is_told_its_fault(server, body, cause):
    response = server.request("POST", f"/api/{TREE}/save", body)
    assert response.status == 400
    assert cause in response.read().decode()
    assert not server.attempt.exists()


@pytest.mark.parametrize(
    ("headers", "status"),
    [({"Content-Length": "6000000"}, 413), ({"Transfer-Encoding": "chunked"}, 411)],
)
def test_a_request_of_too_great_or_unknown_length_is_refused_unread(server, headers, status):
    assert server.request("POST", READ, None, headers).status == status


def test_a_refusal_names_the_pages_box_and_no_flag(server):
    page = "# 9001. Add One\n\nAdd one.\n\nExample 1:\nInput: n = 7\nOutput: 8\n"
    refusal = server.request("POST", "/api/add", json.dumps({"page": page})).read().decode()
    assert refusal.endswith("paste the site's C++ starter into the second box")


def test_each_phrase_that_the_page_rewords_is_still_in_a_message():
    sources = (path.read_text() for path in (ROOT / "judge").rglob("*.py"))
    trees = (ast.parse(each) for each in sources if "PHRASES = {" not in each)
    nodes = (node for tree in trees for node in ast.walk(tree))
    texts = "\n".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    assert [phrase for phrase in PHRASES if phrase not in texts] == []


def test_reading_a_problem_does_not_start_it(server):
    assert server.request("GET", f"/problems/{TREE}").status == 200
    assert "invertTree" in server.ask("read")["text"]
    assert not server.attempt.exists()


def test_a_save_over_a_changed_file_is_refused(server):
    base = server.write(HALF_MIRROR)["version"]
    assert not server.ask("read")["isFromOutside"]
    server.attempt.write_text("// from outside\n")
    rival = server.ask("save", text=MIRROR, base=base)["rival"]
    assert (rival["text"], rival["isFromOutside"]) == ("// from outside\n", True)
    assert server.attempt.read_text() == "// from outside\n"


@pytest.mark.parametrize(
    ("encoding", "written"), [("utf-8", "utf-8"), ("utf-8-sig", "utf-8-sig"), ("utf-16", "utf-8")]
)
def test_a_file_keeps_its_line_endings_and_mode(server, encoding, written):
    server.write("")
    server.attempt.write_bytes("// é\r\n".encode(encoding))
    server.attempt.chmod(0o640)
    assert server.ask("read")["text"] == "// é\n"
    server.write("// é\n// ü\n")
    assert server.attempt.read_bytes() == "// é\r\n// ü\r\n".encode(written)
    assert stat.S_IMODE(server.attempt.stat().st_mode) == 0o640


def test_a_file_whose_encoding_is_guessed_is_kept_before_it_is_written(server):
    original = "// зеркало\n".encode("koi8-r")
    server.write("")
    server.attempt.write_bytes(original)
    server.write(server.ask("read")["text"] + MIRROR)
    assert read_attempts(Kit(Settings(server.workspace)))[-1].source == original


@pytest.mark.parametrize(
    ("plan", "warning"),
    [
        ("{", "is not a mock"),
        (MockPlan(("gone",), 0, 1).as_text(), "problem gone is gone"),
        (MockPlan(("gone",), 0, 1, ended=1).as_text(), 'id="notice" role="alert" hidden'),
    ],
    ids=["damaged", "running", "ended"],
)
def test_a_mock_that_cannot_be_read_does_not_close_the_page(server, plan, warning):
    server.write(MIRROR)
    (server.workspace / "mock.json").write_text(plan)
    try:
        response = server.request("GET", f"/problems/{TREE}")
        assert response.status == 200
        assert warning in response.read().decode()
        assert ">Accepted<" in server.ask("submit")["outcome"]["html"]
    finally:
        (server.workspace / "mock.json").unlink()


def test_shrinking_a_case_that_was_mended_accepts_nothing(server):
    server.write(MIRROR)
    html = server.ask("shrink", cases=["[1,2,3]"])["outcome"]["html"]
    assert "This case passes now" in html
    assert "Accepted" not in html


def test_a_missing_board_is_not_drawn_as_the_answer(server):
    queens = "0051-n-queens"
    server.write(server.ask("read", queens)["text"], queens)
    html = server.ask("submit", queens)["outcome"]["html"]
    message, _, rest = html.partition("Your answer")
    assert "This one is missing" in message
    assert message.count('<table class="grid">') == 1
    assert "<table" not in rest.partition("Expected")[0]


def test_the_examples_arrive_before_the_verdict_and_a_failure_shrinks(server):
    server.write(HALF_MIRROR)
    *steps, last = map(json.loads, server.post("submit"))
    early = [each["progress"]["case"] for each in steps if "case" in each["progress"]]
    assert early[0] == {"label": "example/1", "passed": True}
    assert "Wrong answer" in last["outcome"]["html"]

    html = server.ask("shrink", cases=["[1,2,3,4,5,6,7,8,9,10]"])["outcome"]["html"]
    assert "Wrong answer" in html
    assert "Submit runs the saved input" in html
    assert html.count("<rect") <= 3 * 4  # three trees of three nodes, and an empty place in each


def test_a_crash_is_marked_on_its_line(server):
    server.write(MIRROR.replace("if (!root) return nullptr;", "// no base case"))
    (mark,) = server.ask("run")["outcome"]["marks"]
    assert (mark["line"], mark["text"].strip()) == (5, "swap(root->left, root->right);")


def test_in_a_mock_only_submit_runs_the_hidden_cases(judge):
    fields = {"topic": "Two Pointers", "difficulty": "easy", "count": "1"}
    problem = "0125-valid-palindrome"
    with serving(judge) as server:
        assert (
            problem in server.request("POST", "/api/begin-mock", json.dumps(fields)).read().decode()
        )
        server.write(server.ask("read", problem)["text"].replace("{}", "true"), problem)
        server.ask("run", problem)
        server.write(reference(125, "two_pointers"), problem)
        assert "examples only" in server.ask("test", problem)["outcome"]["html"]
        assert server.ask("submit", problem)["outcome"]["hasEndedMock"]
        debrief = server.request("POST", "/api/debrief", "{}").read().decode()
        history = server.ask("history", problem)["html"]
    assert history.count(">Accepted<") == 1
    assert "examples only" in history
    assert "1 of 1 accepted" in debrief
    assert "2 runs, 1 submission" in debrief


def test_submit_runs_the_hidden_cases_of_a_question_that_was_accepted(server):
    plan = MockPlan((TREE, "0001-two-sum"), began=1, deadline=1e11)
    server.write(MIRROR)
    (server.workspace / "mock.json").write_text(plan.as_text())
    try:
        for _ in range(2):
            assert ">Accepted<" in server.ask("submit")["outcome"]["html"]
    finally:
        (server.workspace / "mock.json").unlink()


def test_an_old_solution_is_told_that_it_is_no_review(judge):
    learner = Learner(judge.folder)
    learner.now = 0.0
    learner.judged(226, "AC", MIRROR)
    with serving(judge) as server:
        assert "It is still due" in server.ask("submit")["outcome"]["html"]
        server.ask("reset")
        server.write(MIRROR)
        assert "Solved at the first try" in server.ask("submit")["outcome"]["html"]


def start_endless_run(server):
    server.write(probe("for (volatile int i = 0;;) i = 0"), "probe")
    events = map(json.loads, server.post("submit", "probe"))
    next(each for each in events if each["progress"]["stage"] == "Judging")
    return events


def test_a_new_run_cancels_the_one_before(server):
    endless = start_endless_run(server)
    server.write(MIRROR)
    assert "As expected" in server.ask("run")["outcome"]["html"]
    assert list(endless)[-1] == {"cancelled": True}


def living_parents():
    """Each process that has not ended, with its parent."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, table.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if state[0] != "Z"}


def launchers_and_their_children(server):
    """Empty until a launcher has a child."""
    parents = living_parents()
    launchers = {pid for pid, parent in parents.items() if parent == server.process.pid}
    children = {pid for pid, parent in parents.items() if parent in launchers}
    return children and launchers | children


def test_ctrl_c_leaves_no_process(judge):
    add_probe_problem(judge, seconds=600)
    with serving(judge) as server:
        watching = server.post("watch")
        endless = start_endless_run(server)
        started = wait_until(lambda: launchers_and_their_children(server))
        assert server.stop() == 130
        assert list(endless)[-1] == {"cancelled": True}
        assert watching.read() == b"{}\n"
    wait_until(lambda: not started & living_parents().keys())


def test_a_taken_port_gives_way_and_the_browser_gets_no_token_on_its_command_line(judge):
    words = judge.folder / "words"
    judge.env["BROWSER"] = str(write_script(judge.folder / "bin/browser", f'echo "$@" > {words}'))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving(judge, "--port", port) as server:
            assert server.port != port
            assert server.request("GET", "/").status == 200
            given = wait_until(lambda: words.exists() and words.read_text().strip())
            link = Path(given.removeprefix("file://"))
            assert server.token not in given
            assert server.url in link.read_text()
            assert stat.S_IMODE(link.stat().st_mode) == 0o600
    assert not link.exists()


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "django_ace", None)
    assert run(["serve", "--no-browser", "--port", "0"]) == 3
    assert "pip install 'practice-judge[web]'" in capsys.readouterr().err


def test_a_submission_after_the_deadline_is_told_that_the_mock_does_not_count_it(server):
    server.write(MIRROR)
    (server.workspace / "mock.json").write_text(MockPlan((TREE,), began=2, deadline=3).as_text())
    try:
        late = server.ask("submit")["outcome"]["html"]
    finally:
        (server.workspace / "mock.json").unlink()
    assert ">Accepted<" in late
    assert "does not count" in late
    assert "does not count" not in server.ask("submit")["outcome"]["html"]
