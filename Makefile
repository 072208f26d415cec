PYTHON ?= python3
BIN := .venv/bin
NPM := npm --prefix vtt-module --silent

.PHONY: run test bench soak setup bundle browser lint types foundry-types format schemas nginx
.PHONY: release dist dist-windows test-windows test-browsers

run: bundle
	$(BIN)/nocturne serve --demo

# Both `browser` and `nginx` may call apt, which takes one caller at a time.
test:
	$(MAKE) --jobs 2 browser foundry-types types bundle lint
	$(MAKE) nginx
	$(NPM) test
	$(BIN)/pytest -n 2 --dist loadgroup

release: .venv/.dist-windows vtt-module/node_modules/.installed
	$(BIN)/python -m launchers.release dist

dist: setup
	$(BIN)/python -m launchers.pack dist

dist-windows: .venv/.dist-windows vtt-module/node_modules/.installed
	$(BIN)/python -m launchers.pack_windows dist

test-windows: dist-windows
	$(BIN)/python -m tests.windows.wine
	$(BIN)/pytest tests/windows

test-browsers: .venv/.test-browsers bundle
	$(BIN)/python -m tests.other_browsers.drivers
	xvfb-run --auto-servernum $(BIN)/pytest tests/other_browsers

soak: setup
	NOCTURNE_KILLS=200 $(BIN)/pytest --capture=no tests/faults/test_kills.py

bench: bundle browser
	$(BIN)/python -m tests.benchmarks

setup: .venv/.installed vtt-module/node_modules/.installed

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

# Each is named after its extra in pyproject.toml.
.venv/.dist-windows .venv/.test-browsers: .venv/.%: .venv/.installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[$*]'
	touch $@

vtt-module/node_modules/.installed: vtt-module/package-lock.json
	$(NPM) ci --ignore-scripts
	touch $@

# An editable install keeps the bundle that it was made with.
bundle: setup
	$(NPM) run build

browser: setup
	$(BIN)/python -m tests.browser.chromium

nginx: setup
	$(BIN)/python -m tests.support.nginx

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(NPM) run lint

types: setup
	$(BIN)/mypy
	$(NPM) run typecheck

vtt-module/foundry-types/node_modules/.installed: vtt-module/foundry-types/package-lock.json
	npm --prefix vtt-module/foundry-types --silent ci
	touch $@

# The community's types weigh 120 MB, so only this check installs them.
foundry-types: setup vtt-module/foundry-types/node_modules/.installed
	$(NPM) run typecheck -- --project foundry-types

format: setup
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	$(NPM) run lint -- --write

schemas: setup
	$(BIN)/python -m bridge.protocol.schema schemas
	$(NPM) run types
