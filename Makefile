PYTHON ?= python3
BIN := .venv/bin

.PHONY: play terminal site test quick lint

play: .venv/.play
	@$(BIN)/trouble $(ARGS)

terminal: .venv/.play
	@$(BIN)/trouble play $(ARGS)

# SERVER=https://… is where "Play with someone far away" leads.
site:
	@command -v npm >/dev/null || { echo "make site needs Node.js and npm, to get Pyodide and to compile for it. Install them, and try again. Playing needs neither." >&2; exit 1; }
	@$(MAKE) --no-print-directory --silent .venv/.dev node_modules/.ready
	@$(BIN)/python -m trouble.travel.build --out site --server "$$SERVER"

# The tests spend much of their time waiting, so four workers suit even two cores.
test: .venv/.dev
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory --silent node_modules/.ready; \
	else echo "Node.js is missing, so the travel edition's tests are left out."; fi
	$(BIN)/python scripts/find_browser.py
	$(BIN)/pytest -n 4

quick: .venv/.dev
	$(BIN)/pytest -q -n 2 -m "not slow and not hypothesis" $(addprefix --ignore tests/,browser lab rl travel)

lint: .venv/.dev node_modules/.ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/protocol_types.py --check
	$(BIN)/python scripts/messages.py --check
	node_modules/.bin/biome ci
	node_modules/.bin/tsc

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Trouble needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# A player gets the newest versions that suit their Python. Only development is pinned.
.venv/.play: pyproject.toml | $(BIN)/pip
	@echo "Setting up. This takes a minute, and only the first time."
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml requirements-dev.txt | $(BIN)/pip
	@$(BIN)/python -c 'import sys; sys.exit(sys.version_info >= (3, 15) and "The tests need Python 3.14 or older, as the rl extra does. Remove .venv, and try: make test PYTHON=python3.14")'
	$(BIN)/pip install --quiet --requirement requirements-dev.txt --editable .
	@touch .venv/.play $@

node_modules/.ready: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
