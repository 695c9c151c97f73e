PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

# $(call need,TEST,WHAT,PACKAGES) stops with one line that says what to install.
need = @$(1) >/dev/null 2>&1 || { echo "$(2) is missing: sudo apt install $(3)" >&2; exit 3; }

.PHONY: judge setup test test-cpp test-python lint report clean

judge: setup
	@$(BIN)/judge run

setup: $(VENV)/installed

test: test-cpp test-python

test-cpp:
	$(call need,cmake --version,CMake,cmake)
	$(call need,$(CXX) --version,A C++ compiler,g++)
	cmake -S . -B build --log-level=WARNING
	cmake --build build --parallel $$(getconf _NPROCESSORS_ONLN)
	cd build && ctest --output-on-failure --progress

test-python: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy judge benchmarks
	@# A problem's folder is a package whose name Python could not spell.
	rm -rf build/hooks && mkdir -p build/hooks
	for folder in problems/*; do cp -r $$folder build/hooks/p$$(basename $$folder | tr - _); done
	MYPYPATH=build $(BIN)/mypy --package hooks

report: setup
	@for problem in $(notdir $(wildcard problems/*)); do \
	    $(BIN)/judge compare $$problem --html report/$$problem.html || exit; echo; done

clean:
	rm -rf $(VENV) build dist report

$(VENV)/installed: requirements.txt pyproject.toml
	$(call need,$(PYTHON) -c 'import tomllib',Python 3.11 or later,python3)
	$(call need,$(PYTHON) -c 'import ensurepip',Python's venv module,python3-venv)
	@echo "Setting up $(VENV) (once)" >&2
	@$(PYTHON) -m venv $(VENV)
	@$(PIP) install --requirement requirements.txt --editable .
	@touch $@

$(VENV)/installed-dev: requirements-dev.txt $(VENV)/installed
	@$(PIP) install --requirement requirements-dev.txt
	@touch $@
