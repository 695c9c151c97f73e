"""`judge debug`, with a real gdb and a real lldb."""

import json
import os
import shutil
import subprocess

import pytest
from conftest import CACHE
from shape_problems import SHAPES, install
from support import add_probe_problem, probe, write_script

from judge.app.debug_file import Pick, prepare_debugging
from judge.app.kit import Kit, Settings
from judge.app.submit import submit
from judge.cases.choice import CaseChoice, CaseFile
from judge.debugging.debuggers import find_debugger
from judge.errors import InputError, JudgeError
from judge.native.debuggers.judge_nodes import Node, describe

pytestmark = pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
needs_lldb = pytest.mark.skipif(not shutil.which("lldb-19"), reason="lldb-19 is not installed")

# Markdown, with a main function, and wrong for lists of three or more.
NOTES = """\
# My notes

```cpp
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        vector<vector<int>> grid{{1, 2}, {}};
        map<int, string> names{{max(1, 0), "one"}};
        TreeNode leaf(2), top(1, nullptr, &leaf), *root = &top;
        function<ListNode*(ListNode*)> second = [](ListNode* node) {
            return node ? node->next : nullptr;
        };
        ListNode* rest = second(head);
        if (!rest) return head;
        rest->next = head, head->next = nullptr;
        return rest;
    }
};
int main() {}
```
"""
ODD_NAME = "my \"notes\" $x 'é'.md"


def make_kit(judge):
    return Kit(Settings(judge.folder / "practice", CACHE))


def prepared(judge, source, *cases, name="solution.cpp", problem=None, call=None):
    path = str(judge.folder / judge.write(name, source))
    choice = CaseChoice(texts=cases)
    return prepare_debugging(make_kit(judge), path, choice, problem_name=problem, call=call)


def output_of(command, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.run(command, timeout=240, **streams, **options).stdout


def gdb_options(commands):
    return ["-batch", *(word for each in commands for word in ("-ex", each))]


def in_gdb(session, *commands):
    command = find_debugger("gdb").command(session.program, session.stop, gdb_options(commands))
    output = output_of(command)
    assert "Python Exception" not in output, output
    assert "Traceback" not in output, output
    return output


def shown_lines(output):
    return [int(line.split("\t")[0]) for line in output.splitlines() if line[:1].isdigit()]


def test_gdb_steps_through_the_users_own_lines_with_readable_values(judge):
    commands = ["step"] * 5 + ["bt", "step", "print names", "print grid", "print root"]
    options = gdb_options([*commands, "print grid[0][1]", "step", "step", "step", "step", "step"])
    # Without auto-loading, libstdc++'s printers are there only if we load them.
    options += ["-iex", "set auto-load python-scripts off"]
    done = judge("debug", judge.write(ODD_NAME, NOTES), "--case", "[1,2,3]", "--", *options)
    assert "Wrong answer: answer[0] is 2, expected 3" in done.stdout
    assert f"head=1 -> 2 -> 3 -> null) at {judge.folder / ODD_NAME}:7" in done.stdout
    assert shown_lines(done.stdout) == [7, 8, 9, 10, 13, 11, 14, 15, 16, 17], done.stdout
    for value in ('{[1] = "one"}', "{{1, 2}, {}}", "tree[1,null,2]", "$4 = 2", "Answer: [2,1]"):
        assert value in done.stdout
    assert "judge_call" not in done.stdout
    assert (judge.folder / ODD_NAME).read_text() == NOTES


@needs_lldb
def test_lldb_stops_in_the_method_with_readable_values(judge):
    session = prepared(judge, NOTES, "[1,2,3]", name="notes.md")
    options = ["--batch", *["-o", "step"] * 3, "-o", "frame variable root names"]
    output = output_of(find_debugger("lldb").command(session.program, session.stop, options))
    for value in ("head=1 -> 2 -> 3 -> null) at notes.md:7", "notes.md:10", "tree[1,null,2]"):
        assert value in output
    assert 'second = "one"' in output


@pytest.mark.parametrize(
    ("shape", "stop"),
    [
        ("stack", "Stack::Stack (this="),
        ("codec", "root=tree[1,"),
        ("cycle", "(back to "),
        ("hidden-api", "Solution::firstBroken"),
    ],
)
def test_each_shape_stops_in_the_users_code_and_gives_its_answer(judge, shape, stop):
    install(judge.folder / "practice", shape)
    session = prepared(judge, SHAPES[shape].solution, problem=shape)
    assert (session.pick, session.case.label) == (Pick.EXAMPLE, "example/1")
    output = in_gdb(session, "continue", "continue")
    assert stop in output
    assert f"Answer: {session.result.cases[0].answer}\n" in output


def test_a_design_class_stops_in_the_call_that_is_wrong(judge):
    install(judge.folder / "practice", "stack")
    source = SHAPES["stack"].solution.replace("top = top->", "if (value != 2) top = top->")
    session = prepared(judge, source, problem="stack")
    assert (session.pick, session.stop.functions) == (Pick.FAILING, ["pop"])
    # The first pop set the top's value to 0, and left it there.
    assert in_gdb(session, "print top", "run", "print top").count(" = 0 -> 1 -> null\n") == 2
    with pytest.raises(InputError, match="has the calls 0 to"):
        prepared(judge, source, problem="stack", call=99)


def test_an_error_that_only_the_sanitizers_see_stops_at_its_line(judge):
    add_probe_problem(judge)
    session = prepared(judge, probe("\nauto* cell = new int; delete cell;\n*cell = n"))
    output = in_gdb(session, "continue", "print n")
    assert "heap-use-after-free" in output
    assert "4\t*cell = n" in output
    assert "$1 = 7" in output


def test_leaked_state_is_there_when_the_debugger_stops(judge):
    add_probe_problem(judge)
    judge.write("practice/testcases/probe/example/nine.in", "9\n")
    judge.write("practice/testcases/probe/example/nine.ans", "10\n")
    before = "int calls;\nint counted() { return calls++; }"
    session = prepared(judge, probe("\ndbg(n);\nn += counted()", before))
    output = in_gdb(session, "print calls", "step", "step")
    assert "$1 = 1\n" in output
    # dbg() is compiled from a file that is also called solution.cpp, and only that is passed over.
    assert shown_lines(output) == [4, 5, 2]


def test_the_case_that_last_failed_is_taken_even_when_it_passes_now(judge):
    install(judge.folder / "practice", "list")
    right = SHAPES["list"].solution
    wrong = right.replace("return head;", "return head->val == 9 ? nullptr : head;")
    path = str(judge.folder / judge.write("solution.cpp", wrong))
    submit(make_kit(judge), [path], CaseChoice(texts=("[9]",)))
    for source, pick in ((wrong, Pick.LAST_FAILED), (right, Pick.MENDED)):
        session = prepared(judge, source)
        assert (session.pick, session.case.input) == (pick, "[9]")


def test_a_failed_case_whose_answer_is_not_known_is_not_said_to_pass(judge):
    add_probe_problem(judge)
    source = probe("if (n == 3) return 0")
    path = str(judge.folder / judge.write("solution.cpp", source))
    given = CaseChoice(files=(CaseFile("mine", "Input: n = 3\nOutput: 4\n"),))
    assert submit(make_kit(judge), [path], given).judgement.results[0].verdict == "WA"
    session = prepared(judge, source)
    assert (session.pick, session.case.input) == (Pick.LAST_FAILED, "3")


def test_the_launch_entry_works_when_it_is_followed_as_vs_code_would(judge):
    launch_file = judge.folder / judge.write(".vscode/launch.json", '{"configurations": []}')
    judge("debug", judge.write(ODD_NAME, NOTES), "--case", "[1,2]", "--vscode", status=0)
    settings = launch_file.read_text().replace("${workspaceFolder}", str(judge.folder))
    (entry,) = json.loads(settings)["configurations"]
    assert (entry["type"], entry["request"], entry["MIMode"]) == ("cppdbg", "launch", "gdb")
    commands = [each["text"] for each in entry["setupCommands"]]
    commands += [f"-file-exec-and-symbols {entry['program']}", "-break-insert -f reverseList"]
    script = "".join(f"{each}\n" for each in (*commands, "-exec-run"))
    output = output_of(["gdb", "-q", "--interpreter=mi"], input=script)
    assert "^error" not in output
    assert '{name="head",value="1 -> 2 -> null"}' in output


def test_a_missing_debugger_gets_its_install_command(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(JudgeError, match=r"gdb or lldb was not found.*sudo apt install gdb"):
        find_debugger(None)
    write_script(tmp_path / "lldb", "exit 1")
    with pytest.raises(JudgeError, match=r"cannot run Python.*sudo apt install lldb"):
        find_debugger("lldb")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a.cpp", "b.cpp"], "one file is debugged at a time"),
        (["a.cpp", "--debugger", "vim"], "name gdb or lldb"),
        ([os.devnull, "--problem", "206"], "shows its lines from a file"),
    ],
)
def test_bad_usage_names_its_cause(judge, words, cause):
    assert cause in judge("debug", *words, status=2).stderr


def test_nodes_are_described_however_they_are_linked():
    memory = {1: Node("a", [2]), 2: Node("b", [0xBAD]), 3: Node("c", [1, 3]), 4: Node("d", [4, 4])}
    assert describe(1, ("next",), memory.get) == "a -> b -> (bad pointer 0xbad)"
    assert describe(4, ("left", "right"), memory.get) == "tree[d,(back to d),(back to d)]"
    assert describe(3, ("neighbors",), memory.get).startswith("{c:[a,c],a:[b],")
    assert describe(1, ("next",), lambda at: Node("x", [at + 1])) == "x -> " * 50 + "..."
