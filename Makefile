PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
PLUGINS := examples/crazy-eights examples/sparks

# The compiled build and the example plug-ins are installed beside .venv, and used by putting them first on the path.
COMPILED := PYTHONPATH=$(CURDIR)/build/compiled
PLUGGED_IN := $(COMPILED):$(CURDIR)/build/plugin
ENGINE_TESTS := tests/engine tests/bots tests/games tests/testing tests/records tests/language/test_language.py

WHICH ?= not thorough

.PHONY: run compile test test-all test-interpreted lint format docs bench clean

run:
	@exec $(PYTHON) tools/checkout.py run $(ARGS)

compile: .venv/.runtime
	$(BIN)/python tools/compiled.py

test:
	$(MAKE) --no-print-directory -j2 compile lint build/plugin/.stamp test-interpreted
	$(PLUGGED_IN) $(BIN)/python -m pytest -q -n auto --dist worksteal -m "$(WHICH)" tests $(PLUGINS:%=%/tests)

test-all:
	CARDWRIGHT_SAMPLES=all CARDWRIGHT_GOLDEN=200 $(MAKE) --no-print-directory test WHICH=

lint: .venv/.dev
	$(BIN)/ruff format --check --quiet .
	$(BIN)/ruff check --quiet .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if [ -d node_modules ] || [ -n "$$CI" ]; then npm run --silent check; \
	else echo "Skipping Biome and tsc. For those, install Node and run npm install."; fi

format: .venv/.dev
	$(BIN)/ruff format --quiet .
	$(BIN)/ruff check --quiet --fix .
	@if [ -d node_modules ]; then npx biome check --write; fi

docs: .venv/.dev
	$(BIN)/python tools/reference.py > docs/card-reference.md

# make bench runs benchmarks/speed.py, and make bench NAME=strength ARGS=--help runs another.
bench: .venv/.dev compile
	$(COMPILED) $(BIN)/python benchmarks/$(or $(NAME),speed).py $(ARGS)

clean:
	rm -rf .venv build node_modules src/*.egg-info

.venv/.runtime: pyproject.toml constraints.txt
	$(PYTHON) tools/checkout.py install
	touch $@

.venv/.dev: .venv/.runtime
	$(PYTHON) tools/checkout.py install dev
	touch $@

build/plugin/.stamp: .venv/.runtime $(wildcard $(PLUGINS:%=%/*.toml) $(PLUGINS:%=%/*/*.*))
	rm -rf build/plugin $(PLUGINS:%=%/build)
	$(PIP) install --no-deps --target build/plugin $(PLUGINS:%=./%)
	touch $@

test-interpreted: .venv/.dev
	$(BIN)/python -m pytest -q $(ENGINE_TESTS)
