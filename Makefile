PYTHON ?= python3
COMPOSE ?= docker compose
ROOMS ?= 60
STACK ?= full
SECRETS := PENSDOWN_SECRET_KEY POSTGRES_PASSWORD REDIS_PASSWORD
BIN := .venv/bin
AXE_VERSION := 4.14.1
AXE := .venv/axe-core-$(AXE_VERSION).tgz
COMPAT_VERSION := 8.1.9
COMPAT := .venv/mdn-browser-compat-data-$(COMPAT_VERSION).tgz
INSTALL_TESTS := tests/release/install
PYTEST := $(BIN)/pytest --ignore tests/stack --ignore $(INSTALL_TESTS) --numprocesses 2 --dist loadfile
# Where autobahn has no wheel, AUTOBAHN_USE_NVX=0 builds it without a compiler.
INSTALL := AUTOBAHN_USE_NVX=0 $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# .venv is made anew if its first install never finished, its Python has gone, or it was moved.
NEW_VENV := $(shell test ! -e .venv/.unfinished && \
	$(BIN)/pip --version 2>/dev/null | grep -qF "$$(pwd -P)/.venv" || echo new-venv)
# Later releases of these have no wheels for Intel Macs, or need others that have none.
INTEL_MAC_PINS := autobahn==24.4.2 cryptography==48.0.1 pyOpenSSL==26.2.0
INTEL_MAC := sys_platform == "darwin" and platform_machine == "x86_64"
NOT_AN_INTEL_MAC := sys_platform != "darwin" or platform_machine != "x86_64"
# Tools that load the settings must not touch the real data folder.
SCRATCH := PENSDOWN_DATA_DIR=.venv/scratch
# Once the AI judge's packages are installed, they are kept up to date.
WANTS_AI := $(filter --ai,$(ARGS))$(PENSDOWN_JUDGE_FILE)$(wildcard .venv/.ai)

.PHONY: run install new-venv test test-long test-stack test-release lint format up stack bench soak figures word-figures judge-figures ai-figures history-figures daily-figures translations pins

run: install ## Serve. Pass flags as ARGS="--lan --port 8080", or ARGS=--ai for the AI judge.
	@exec $(BIN)/pensdown serve $(ARGS)

install: .venv/.run ## Only make .venv/bin/pensdown.
	@$(if $(WANTS_AI),$(MAKE) --silent .venv/.ai || true)

test: .venv/.test ## In two processes, since much of it waits on real servers. ARGS=-n0 uses one.
	$(PYTEST) -m "not long" $(ARGS)

test-long: .venv/.test $(AXE) $(COMPAT) ## The slow tests: browsers, servers that are restarted, and every shipped word.
	$(PYTEST) -m long $(ARGS)

test-stack: .venv/.test ## The database tests on PostgreSQL, then the full stack under faults.
	TEST_DATABASE=postgresql $(BIN)/pytest --ignore tests/release
	$(BIN)/pytest tests/stack

test-release: .venv/.test ## Build the wheel, install it and a git URL afresh, and play on each.
	$(BIN)/pytest $(INSTALL_TESTS) $(ARGS)

up: ## The full stack in Docker. It adds any secret that .env lacks.
	@touch .env && chmod 600 .env
	@for name in $(SECRETS); do grep -q "^$$name=" .env || \
		$(PYTHON) -c "import secrets; print('\n$$name=' + secrets.token_hex(32))" >> .env || exit; done
	$(COMPOSE) up --build --detach

stack: .venv/.test ## The full stack without Docker.
	@exec $(BIN)/python -m tests.stack $(ARGS)

bench: .venv/.test
	@$(BIN)/python -m tests.load.bench --rooms $(ROOMS) --stack $(STACK) $(ARGS)

soak: .venv/.test ## Play while every process is killed at random, 1,000 times.
	@$(BIN)/python -m tests.load.soak $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(SCRATCH) $(BIN)/pensdown makemigrations --check --dry-run

format: .venv/.lint
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

figures: .venv/.test ## Measure an idle server.
	$(BIN)/python -m tests.load.idle

word-figures: .venv/.test ## Time the look-up, the built-in judge and the curators' pages.
	$(BIN)/python -m tests.load.words --stack $(STACK)

judge-figures: .venv/.test ## How often the built-in judge rejects random strings, and the answers in ARGS.
	$(BIN)/python -m tests.load.judge $(ARGS)

ai-figures: .venv/.test ## Measure the real local model: ARGS=accuracy or ARGS=speed.
	$(BIN)/python -m tests.load.ai_judge $(ARGS)

history-figures: .venv/.test ## Time the history page of a player with 5,000 matches.
	$(BIN)/python -m tests.load.history --stack $(STACK)

daily-figures: .venv/.test ## Play 2,000 daily sheets in five minutes, then time a crowded day's result.
	$(BIN)/python -m tests.load.daily $(ARGS)

translations: .venv/.test ## Add new strings to locale/, and compile it.
	$(BIN)/python -m tests.translations $(ARGS)

pins: ## Pin the newest versions that pyproject.toml allows.
	$(PYTHON) -m venv --clear .venv/pins
	.venv/pins/bin/pip install --quiet -e ".[test,lint]"
	.venv/pins/bin/pip list --format=freeze --exclude pensdown --exclude pip --exclude setuptools | \
		sed -E 's/^(autobahn|cryptography|pyOpenSSL)==.*/&; $(NOT_AN_INTEL_MAC)/' > constraints.txt
	printf '%s; $(INTEL_MAC)\n' $(INTEL_MAC_PINS) >> constraints.txt
	rm -r .venv/pins

new-venv:
	@command -v $(firstword $(PYTHON)) >/dev/null || \
		{ echo "Pens Down needs Python 3.11 or newer, and there is no $(PYTHON)." >&2; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pens Down needs Python 3.11 or newer: try make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
		$(PYTHON) -c 'import sys; sys.exit(sys.argv[1] % sys.version_info.minor)' \
		"This Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3.%d-venv"
	$(PYTHON) -m venv --clear .venv
	@touch .venv/.unfinished

.venv/.run: pyproject.toml constraints.txt $(NEW_VENV)
	@echo "Installing Pens Down into .venv"
	@$(INSTALL) -e .
	@rm -f .venv/.unfinished && touch $@

# If this fails the game still starts, and says that it has only the built-in judge.
.venv/.ai: .venv/.run
	@echo "Installing the AI judge's packages into .venv"
	@$(INSTALL) --only-binary xllamacpp -e ".[ai]"
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml constraints.txt $(NEW_VENV)
	$(INSTALL) -e ".[$*]"
	@rm -f .venv/.unfinished && touch $@ .venv/.run

# The accessibility tests read axe-core from its package, and are skipped if this fails.
$(AXE): $(NEW_VENV)
	@rm -f .venv/axe-core-*.tgz
	@npm pack --loglevel error --pack-destination .venv axe-core@$(AXE_VERSION) || \
		echo "Could not fetch axe-core, which needs npm. The accessibility tests will be skipped."

# Likewise MDN's record of what each browser supports, for the test of old iOS.
$(COMPAT): $(NEW_VENV)
	@rm -f .venv/mdn-browser-compat-data-*.tgz
	@npm pack --loglevel error --pack-destination .venv @mdn/browser-compat-data@$(COMPAT_VERSION) || \
		echo "Could not fetch browser-compat-data, which needs npm. The test of old iOS will be skipped."
