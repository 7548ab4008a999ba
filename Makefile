# Needs Python 3.11+ and Node. Each target sets up what it uses, and redoes only what changed.

.SILENT:
.DELETE_ON_ERROR:
.PHONY: help run test test-quick lint format generate wheel clean
.PHONY: test-python test-apps test-games lint-python lint-apps

help:
	echo 'make run         set everything up and serve; ARGS="--port 9000" goes to wage serve'
	echo 'make test        run the tests of the server, the apps and the bundled games'
	echo 'make test-quick  the same, less what needs a browser, another server, the package index or many games'
	echo 'make lint        check style, types, the import rules, the translations and the generated TypeScript'
	echo 'make format      fix what can be fixed of the style'
	echo 'make generate    write the TypeScript wire types and the reference, and add new text to the PO files'
	echo 'make wheel       build a wheel and an sdist in dist/'
	echo 'make clean       remove everything that make installed or built'

BIN := .venv/bin
NPM := npm --prefix clients --silent
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Each of these files stands for a finished step.
SERVER := .venv/.server-installed
TOOLS := .venv/.tools-installed
MODULES := clients/node_modules/.package-lock.json
APPS := clients/dist/phone/index.html

run: $(APPS) $(SERVER)
	exec $(BIN)/wage serve $(ARGS)

# More processes than a small machine has cores, since many tests wait for a browser or a server.
WORKERS := 4
# Without cached bytecode, each of the many `wage` processes that the tests start would compile the package.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --quiet --numprocesses=$(WORKERS) \
  --dist=loadfile --no-loadscope-reorder

# The parts of `test` and `lint` are targets of their own, so that `make -j2` can keep two cores busy.
test: test-python test-apps test-games

test-python: $(APPS) $(TOOLS)
	$(PYTEST)

test-apps: $(MODULES) $(TOOLS)
	$(NPM) test

test-games: $(TOOLS)
	$(BIN)/wage test rulesets examples

test-quick: $(MODULES) $(TOOLS)
	$(PYTEST) -m 'not (browser or other_server or package_index or long)'
	$(NPM) test
	$(BIN)/wage test rulesets examples

# The generated file is committed, because `pip install .` builds the apps before there is a `wage` to ask.
WIRE := clients/common/wire.ts
WIRE_TYPES := $(BIN)/python -m wage.server.http.print_schemas | node clients/scripts/wire-types.js

lint: lint-python lint-apps

lint-python: $(MODULES) $(TOOLS)
	$(BIN)/ruff check --quiet
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy --no-error-summary
	report=$$($(BIN)/lint-imports 2>&1) || { echo "$$report"; exit 1; }
	$(BIN)/python -m wage.lab.catalogs check
	$(WIRE_TYPES) | cmp -s - $(WIRE) || { echo "$(WIRE) is out of date. Run: make generate" >&2; exit 1; }

lint-apps: $(MODULES)
	$(NPM) run lint
	$(NPM) run typecheck

format: $(MODULES) $(TOOLS)
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	$(NPM) run format

generate: $(MODULES) $(TOOLS)
	types=$$($(WIRE_TYPES)) && printf '%s\n' "$$types" >$(WIRE)
	$(BIN)/python -m wage.lab.language docs/authoring/reference.md
	$(BIN)/python -m wage.lab.catalogs update

wheel: $(TOOLS)
	$(BIN)/hatchling build

clean:
	rm -rf .venv dist clients/dist clients/node_modules .hypothesis .*_cache

# Python

PYTHON ?= python3 python3.15 python3.14 python3.13 python3.12 python3.11 python

$(BIN)/python:
	for python in $(PYTHON) ""; do \
	  "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break; \
	done; \
	if [ -z "$$python" ]; then \
	  echo "WAGE needs Python 3.11 or newer, and found none (tried: $(PYTHON))." >&2; \
	  echo "Install it from https://python.org, or name yours: make PYTHON=/path/to/python $(MAKECMDGOALS)" >&2; \
	  exit 1; \
	fi; \
	"$$python" -m venv --clear .venv || { \
	  rm -rf .venv; \
	  echo "$$python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2; \
	  exit 1; \
	}

$(SERVER): pyproject.toml $(BIN)/python
	echo "Installing the server's Python packages..."
	$(PIP) --editable .
	touch $@

$(TOOLS): pyproject.toml $(BIN)/python
	echo "Installing the Python packages and development tools..."
	$(PIP) --editable '.[dev]'
	touch $@ $(SERVER)

# The apps

NODE_NEEDED := Building WAGE's apps needs Node 20.19+ or 22.12+, with npm
NODE_ADVICE := Install it from https://nodejs.org and try again.

# Without --include=dev, NODE_ENV=production would leave out Vite.
$(MODULES): clients/package.json clients/package-lock.json
	refuse() { echo "$(NODE_NEEDED), but $$1. $(NODE_ADVICE)" >&2; exit 1; }; \
	command -v node >/dev/null || refuse "Node was not found"; \
	command -v npm >/dev/null || refuse "npm was not found"; \
	node --version | awk -F '[v.]' '{ exit !($$2 == 20 && $$3 >= 19 || $$2 == 22 && $$3 >= 12 || $$2 > 22) }' \
	  || refuse "this is Node $$(node --version)"
	echo "Installing the apps' packages..."
	cd clients && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null
	touch $@

# Folders count too: deleting a file changes its folder.
APP_SOURCES := $(shell find clients/* \( -name node_modules -o -name dist \) -prune -o ! -name '* *' -print)

$(APPS): $(MODULES) $(APP_SOURCES)
	echo "Building the apps..."
	$(NPM) run build -- --logLevel warn
