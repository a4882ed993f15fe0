PYTHON ?= python3
BIN := .venv/bin
CHECK_VERSION = -c 'import sys; sys.version_info >= (3, 15) or sys.exit("Python 3.15 or newer is required. Delete any .venv, and name one like this: make run PYTHON=python3.15")'

.PHONY: run demo test check bench screenshots

run: .venv/.run
	@$(BIN)/python -m bot

demo:
	@$(PYTHON) $(CHECK_VERSION)
	@$(PYTHON) -m game

test: .venv/.dev
	@$(BIN)/python -m compileall -q bot game tests/support  # once, for the many bot processes that tests start
	$(BIN)/python -m pytest -q -n 4 --dist worksteal

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(ONLY)

screenshots: .venv/.screenshots
	$(BIN)/python -m scripts.screenshots $(ONLY)

$(BIN)/pip:
	@$(PYTHON) $(CHECK_VERSION)
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	@$(BIN)/python $(CHECK_VERSION)
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/pip
	@$(BIN)/python $(CHECK_VERSION)
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[$*]'
	@touch $@

.PRECIOUS: .venv/.%
