PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
READY := .venv/.ready
TOOLS := .venv/.tools
# A copy from `bypencil new` has only the first of these.
TOOL_LISTS := requirements-dev.txt $(wildcard tests/requirements.txt)
# The libraries bring other plugins, which would take seconds to load in each worker.
PLUGINS := --disable-plugin-autoload -p nbval -p xdist
PYTEST := $(BIN)/python -m pytest $(PLUGINS) -n logical --dist loadgroup --no-loadscope-reorder

.PHONY: serve book lab author nbval quick test rehearse outside lint refresh bench

serve: $(READY)
	$(BIN)/bypencil serve --port $(PORT)

book: $(READY)
	$(BIN)/bypencil build

lab: $(READY) | my-notebooks
	$(BIN)/python -m jupyterlab my-notebooks \
		$$(test -e my-notebooks/start-here.ipynb && echo --LabApp.default_url=/lab/tree/start-here.ipynb)

# The reader's own copy. With no ordinary prerequisite, it is made once and never again.
my-notebooks: | $(READY)
	$(BIN)/bypencil notebooks $@

author: $(READY)
	$(BIN)/python -m jupyterlab chapters

nbval: $(READY)
	$(BIN)/python -m pytest chapters -k Cell

quick: $(TOOLS)
	$(PYTEST) -m "not slow"

test: $(TOOLS)
	$(PYTEST)

rehearse: $(TOOLS)
	$(PYTEST) tests/rehearsals

outside: $(TOOLS)
	$(PYTEST) tests/outside

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx --yes @biomejs/biome@2.6.12 ci --config-path=.config src
	npx --yes --package typescript@5.9.3 tsc --project .config

refresh: $(READY)
	$(BIN)/bypencil refresh $(PAGE)

bench: $(TOOLS) book
	$(BIN)/python -m benchmarks

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

$(TOOLS): $(TOOL_LISTS) $(READY)
	$(BIN)/python -m pip install --quiet $(TOOL_LISTS:%=-r %)
	touch $@
