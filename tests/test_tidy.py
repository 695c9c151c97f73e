"""Sharing a translation unit must hide no finding from the lint, and invent none."""

import runpy

from support import ROOT

tidy = runpy.run_path(ROOT / "tools" / "tidy_solutions.py")

CLEAN = "int f(ListNode* head) { return head->val; }"
SOURCES = {
    "clean": (CLEAN, None),
    "matched": ("double f(int n) { return 1.5 * (n / 2); }", "bugprone-integer-division"),
    "analysed": ("int f(int n) { int x; if (n) x = 1; return x; }", "clang-analyzer-core"),
    "broken": ("int f() { return absent; }", "clang-diagnostic-error"),
    "clean_only_outside_a_namespace": ("int g() { return 1; } int f() { return ::g(); }", None),
    "with_a_macro": (f"#define x n\n{CLEAN}", None),
}


def test_planted_findings_are_reported_at_their_own_files(tmp_path):
    expected = {}
    for name, (method, check) in SOURCES.items():
        path = tmp_path / f"{name}.cpp"
        path.write_text(f"{method}\n")
        expected[path] = check
    found = tidy["findings"]([tidy["Solution"](path) for path in expected])
    planted = {path: check for path, check in expected.items() if check}
    assert len(found) == len(planted)
    for path, check in planted.items():
        assert any(f"{path}:1:" in finding and check in finding for finding in found), path
