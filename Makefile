PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
READY := .venv/.ready
PYTEST := $(BIN)/python -m pytest -n 2 --dist loadgroup --no-loadscope-reorder

.PHONY: serve book lab author quick test lint refresh bench

serve: $(READY)
	$(BIN)/bypencil serve --port $(PORT)

book: $(READY)
	$(BIN)/bypencil build

lab: $(READY) | my-notebooks
	$(BIN)/python -m jupyterlab my-notebooks

# The reader's own copy. With no ordinary prerequisite, it is made once and never again.
my-notebooks: | $(READY)
	$(BIN)/bypencil notebooks $@

author: $(READY)
	$(BIN)/python -m jupyterlab chapters

quick: $(READY)
	$(PYTEST) -m "not slow"

test: $(READY)
	$(PYTEST)

lint: $(READY)
	$(BIN)/python -m pip install --quiet -r requirements-lint.txt
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx --yes @biomejs/biome@2.6.12 ci

refresh: $(READY)
	$(BIN)/bypencil refresh

bench: book
	$(BIN)/python -m benchmarks

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@
