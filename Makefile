PYTHON ?= python3
BIN := .venv/bin
# Many tests wait for servers, so it takes three processes to keep two cores busy.
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal

.PHONY: run test test-platforms chaos bench lint types lock

# Start the server. Pass flags as ARGS="--host 0.0.0.0".
run: .venv/run.installed
	$(BIN)/popejoan serve $(ARGS)

# Run the tests. Pass pytest's arguments as ARGS="tests/rules".
test: .venv/dev.installed
	$(BIN)/python -m tests.support.system
	@$(MAKE) --silent node_modules
	$(PYTEST) -m 'not platforms' $(ARGS)

# Run the slow checks of other platforms: each one's wheels, WebKit, Caddy, systemd and LibreOffice.
test-platforms: .venv/dev.installed
	$(BIN)/python -m tests.support.system platforms
	$(BIN)/python scripts/platforms.py
	$(PYTEST) -m platforms $(ARGS)

# Break a real cluster on purpose, for some minutes. Pass flags as ARGS="--rooms 50".
chaos: .venv/dev.installed
	$(BIN)/python -m tests.support.system
	$(BIN)/python -m tests.chaos $(ARGS)

# Time everything, for about an hour. Name some benchmarks as ARGS="play calls".
bench: .venv/dev.installed
	$(BIN)/python -m tests.support.system
	$(BIN)/pip install --quiet rlcard pygame-ce  # For the game that `training` compares with.
	$(BIN)/python -m benchmarks $(ARGS)

# Rewrite the pages' types from the server's and the English catalogue. Only the type checker reads them.
PAGE_TYPES := services/lobby/popejoan_lobby/web/static/model/api-types.d.ts
PRINT_PAGE_TYPES := $(BIN)/python scripts/page_types.py | node_modules/.bin/json2ts \
	--no-additionalProperties --maxItems=-1 --style.printWidth=100 \
	--bannerComment='// What the server sends. Written by `make types`, and loaded by no page.'
MESSAGE_TYPES := $(dir $(PAGE_TYPES))message-types.d.ts
types: .venv/dev.installed node_modules
	$(BIN)/python scripts/message_types.py > $(MESSAGE_TYPES)
	$(PRINT_PAGE_TYPES) > $(PAGE_TYPES)

# The pages are checked, and their model is tested, with Node, which the server never needs.
lint: .venv/dev.installed node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 shared services cli
	$(BIN)/lint-imports --no-logo
	@$(PRINT_PAGE_TYPES) | diff $(PAGE_TYPES) - || { echo 'Run `make types`.'; exit 1; }
	@$(BIN)/python scripts/message_types.py | diff $(MESSAGE_TYPES) - || { echo 'Run `make types`.'; exit 1; }
	cmp node_modules/@fluent/bundle/index.js $(dir $(PAGE_TYPES))../vendor/fluent-bundle.js
	npm run --silent lint
	npm test --silent

# Rewrite the locks after changing pyproject.toml. Needs uv.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
lock:
	$(LOCK) --group dev --extra train --output-file locks/dev.txt
	$(LOCK) --constraints locks/dev.txt --output-file locks/run.txt

node_modules: package-lock.json
	npm ci --silent
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "popejoan needs Python 3.11 or later: name one, as in PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.installed: locks/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --requirement $< --editable .
	@touch $@
