PYTHON ?= python3
BIN := .venv/bin
# The example never goes into a server of your own.
EXAMPLE := env -u NEO4J_URI $(BIN)/normgraph --home .example-home

.PHONY: run test lint install

# Loads the example into a home of its own, and serves it. ARGS go to `normgraph up`.
run: .venv/installed .example-home/imported
	$(EXAMPLE) up examples/standards $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

# Without compiled bytecode, every command takes up to three times as long to start.
INSTALL := $(BIN)/uv pip install --python $(BIN)/python --compile-bytecode

.venv/installed: pyproject.toml | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable ".[cluster,ocr,oidc]" --group dev
	touch $@

# Only once, so that what you change in the app is still there on the next run.
.example-home/imported: | .venv/installed
	$(EXAMPLE) topics import examples/topics.csv
	$(EXAMPLE) load examples/standards
	$(EXAMPLE) topics import examples/labels.csv
	$(EXAMPLE) tasks import examples/crankshaft/tasks.csv --project crankshaft
	$(EXAMPLE) designers import examples/crankshaft/teams.csv examples/crankshaft/skills.csv
	$(EXAMPLE) db stop
	touch $@
