PYTHON ?= python3
MAKEFLAGS += --no-print-directory
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
CORES := $(shell getconf _NPROCESSORS_ONLN)
CLANG ?= clang++-19
# CI sets NO_SKIPS=1, with which a skipped test is a failure.
PYTEST := $(BIN)/pytest -q -n auto $(if $(NO_SKIPS),--no-skips)
# An editable install compiles nothing, and under PYTHONDONTWRITEBYTECODE each start would pay for it.
BYTECODE := $(BIN)/python -m compileall -q judge
CONDA := build/conda
FEATURED := 0037-sudoku-solver 0051-n-queens 0052-n-queens-ii
CMAKE := cmake -S . --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF
TIDY := clang-tidy --quiet
# Unbounded, the analyser spends minutes following recursion.
TIDY_FLAGS := -xc++ -std=c++20 -Ijudge/native -fno-caret-diagnostics \
    -Xclang -analyzer-config -Xclang max-nodes=10000

# $(call need,TEST,WHAT,PACKAGES) stops with one line that says what to install.
need = @$(1) >/dev/null 2>&1 || { echo "$(2) is missing: sudo apt install $(3)" >&2; exit 3; }

.PHONY: judge serve setup test test-cpp test-python test-sanitized test-toolchains test-problems \
    lint lint-python lint-cpp report clean

judge: setup
	@$(BIN)/judge run

serve: $(VENV)/installed-web
	@$(BIN)/judge serve

setup: $(VENV)/installed

test: test-cpp test-python

test-cpp:
	$(call need,cmake --version,CMake,cmake)
	$(call need,$(CXX) --version,A C++ compiler,g++)
	$(CMAKE) -B build -DPROBLEM_LIST=featured
	cmake --build build --parallel $(CORES)
	cd build && ctest --output-on-failure --progress --no-tests=error \
	    $(if $(NO_SKIPS),--output-junit results.xml)
ifdef NO_SKIPS
	@# ctest has no option to fail on a skipped test. Status 1 is grep's for "none found".
	grep -E 'status="(notrun|disabled)"' build/results.xml; test $$? = 1
endif

test-sanitized:
	CXX=$(CLANG) $(CMAKE) -B build/address -DSANITIZE=address,undefined
	cmake --build build/address --parallel $(CORES) --target ladder_test
	SUDOKUS=$${SUDOKUS:-200} build/address/tests/cpp/ladder_test --gtest_brief=1
	CXX=$(CLANG) $(CMAKE) -B build/thread -DSANITIZE=thread
	cmake --build build/thread --parallel $(CORES) --target threads_test
	build/thread/tests/cpp/threads_test --gtest_brief=1 --gtest_filter='*Counting*'

test-python: $(VENV)/installed-dev
	@$(BYTECODE)
	$(PYTEST)

test-toolchains: $(VENV)/installed-toolchains $(CONDA)/gxx/installed $(CONDA)/clang/installed
	$(call need,ccache --version,ccache,ccache)
	$(PYTEST) -m toolchains

test-problems: setup
	JUDGE_CACHE=build/test-cache $(BIN)/judge check --all
	$(CMAKE) -B build -DPROBLEM_LIST=all
	cmake --build build --parallel $(CORES) --target variants_test
	build/tests/cpp/variants_test --gtest_brief=1

lint: lint-python lint-cpp

lint-python: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy judge benchmarks tools
	@# A problem's folder is a package whose name Python could not spell.
	rm -rf build/hooks && mkdir -p build/hooks
	for folder in problems/*; do cp -r $$folder build/hooks/p$$(basename $$folder | tr - _); done
	MYPYPATH=build $(BIN)/mypy --package hooks

lint-cpp: setup
	git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
	git ls-files -z '*.cpp' ':!solutions' ':!tests/cpp/variant*.cpp' 'judge/native/prelude.hpp' \
	    | xargs -0 -P $(CORES) -I {} $(TIDY) {} -- $(TIDY_FLAGS)
	$(TIDY) tests/cpp/variant.cpp -- $(TIDY_FLAGS) -I. -DVARIANT_NAME='"naive"' \
	    -DVARIANT_FILE='"solutions/0052-n-queens-ii/naive.cpp"'
	$(TIDY) tests/cpp/variants_test.cpp -- $(TIDY_FLAGS) -DVARIANTS_FOLDER='"."' \
	    -DCHECK_COMMAND='"true"'
	$(BIN)/python tools/tidy_solutions.py

report: setup
	@for problem in $(FEATURED); do \
	    $(BIN)/judge compare $$problem --html report/$$problem.html || exit; echo; done

clean:
	rm -rf $(VENV) build dist report

$(VENV)/installed: requirements.txt pyproject.toml
	$(call need,$(PYTHON) -c 'import tomllib',Python 3.11 or later,python3)
	$(call need,$(PYTHON) -c 'import ensurepip',Python's venv module,python3-venv)
	@echo "Setting up $(VENV) (once)" >&2
	@$(PIP) --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear $(VENV)
	@$(PIP) install --requirement requirements.txt --editable .
	@$(BYTECODE)
	@touch $@

$(VENV)/installed-web: requirements-web.txt $(VENV)/installed
	@echo "Installing the page's server and editor (once)" >&2
	@$(PIP) install --requirement requirements-web.txt
	@touch $@

$(VENV)/installed-dev: requirements-dev.txt $(VENV)/installed-web
	@$(PIP) install --requirement requirements-dev.txt
	@touch $@

$(VENV)/installed-toolchains: requirements-toolchains.txt $(VENV)/installed-dev
	@$(PIP) install --requirement requirements-toolchains.txt
	@touch $@

# Not pinned: the point is to meet each new release.
$(CONDA)/gxx/installed: PACKAGES := 'gxx>=16'
$(CONDA)/clang/installed: PACKAGES := 'clangxx>=23' compiler-rt
$(CONDA)/%/installed:
	@command -v micromamba >/dev/null || { echo "micromamba is missing: install it, \
	since it fetches conda-forge's compilers" >&2; exit 3; }
	rm -rf $(@D)
	micromamba create --yes --quiet --prefix $(abspath $(@D)) --channel conda-forge $(PACKAGES)
	@touch $@
