PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
SOURCES := $(shell find src/cardwright -type f -not -name '*.pyc')
EXAMPLE := examples/crazy-eights

# .venv holds the checkout, interpreted, so that no stale extension hides an edit. The compiled build and the
# example plug-in are installed beside it, and used by putting them first on the path.
COMPILED := PYTHONPATH=$(CURDIR)/build/compiled
PLUGGED_IN := $(COMPILED):$(CURDIR)/build/plugin
ENGINE_TESTS := tests/engine tests/bots tests/games tests/testing tests/records tests/language/test_language.py

.PHONY: run test test-interpreted lint format bench clean

run:
	@$(MAKE) --no-print-directory --silent -j2 build/compiled/.stamp .venv/.runtime
	$(COMPILED) $(BIN)/python -m cardwright serve $(ARGS)

test:
	$(MAKE) --no-print-directory -j2 build/compiled/.stamp lint build/plugin/.stamp test-interpreted
	$(PLUGGED_IN) $(BIN)/python -m pytest -q -n auto --dist worksteal tests $(EXAMPLE)/tests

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

# make bench runs benchmarks/speed.py, and make bench NAME=strength ARGS=--help runs another.
bench: .venv/.dev build/compiled/.stamp
	$(COMPILED) $(BIN)/python benchmarks/$(or $(NAME),speed).py $(ARGS)

clean:
	rm -rf .venv build node_modules src/*.egg-info

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardwright needs Python 3.11 or later. Try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	touch $@

.venv/.runtime: .venv/.made pyproject.toml constraints.txt
	CARDWRIGHT_INTERPRETED=1 $(PIP) install --no-compile -c constraints.txt -e .
	touch $@

.venv/.dev: .venv/.runtime
	CARDWRIGHT_INTERPRETED=1 $(PIP) install --no-compile -c constraints.txt -e '.[dev]'
	touch $@

# It is built from a copy, so that it can run beside pip. The copy keeps its extensions until their code changes.
build/compiled/.stamp: .venv/.made pyproject.toml setup.py $(SOURCES)
	@echo "Building. Compiling the rules takes about three minutes, the first time and after they change."
	mkdir -p build/source/build
	rm -rf build/compiled build/source/src
	find build/source/build -path '*/build/lib*' -type f -not -name '*.so' -delete
	mkdir build/source/src
	cp -p pyproject.toml setup.py README.md LICENSE build/source
	cp -Rp src/cardwright build/source/src
	$(PIP) install --no-deps --target build/compiled ./build/source
	touch $@

build/plugin/.stamp: .venv/.runtime $(wildcard $(EXAMPLE)/*.toml $(EXAMPLE)/crazy_eights/*.*)
	rm -rf build/plugin $(EXAMPLE)/build
	$(PIP) install --no-deps --target build/plugin $(EXAMPLE)
	touch $@

test-interpreted: .venv/.dev
	$(BIN)/python -m pytest -q $(ENGINE_TESTS)
