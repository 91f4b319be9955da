PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
VENV := $(BIN)/python $(BIN)/pip
# Installing compiles them.
TRANSLATIONS := $(wildcard solitaire/locale/*/LC_MESSAGES/*.po)
PYTEST := $(BIN)/pytest -n 2 --dist loadfile
# Intel Macs have only older versions of Numba, so its pins are not for them.
NOT_INTEL_MAC := sys_platform != 'darwin' or platform_machine != 'x86_64'

# Every folder of tests runs on PostgreSQL too, but for these: they use no database, add nothing
# about it, or start their own. Of the pages, the walk of them all runs there.
ONCE := browser client concurrency engine formats languages production schema solver support upgrade web
ON_POSTGRES = $(filter-out $(ONCE:%=tests/%/),$(wildcard tests/[a-z]*/)) \
	tests/web/test_every_page.py \
	$(shell grep -rlE --include='test_*.py' 'connection\.vendor|/admin/' tests/production tests/web)

.PHONY: run solver test test-browser test-long test-slow test-faults test-postgres soak lint bench messages schema constraints

run: .venv/.installed
	@exec $(BIN)/solitaire serve

# Compiled first, or each process that needs it would compile it, against a test's patience.
solver: .venv/.installed-dev
	$(BIN)/python -c 'import solitaire.solver.search.core'

test: solver
	$(PYTEST) -m 'quick or not (browser or long or slow or faults)' $(ARGS)

test-browser: solver
	$(PYTEST) -m 'browser and not slow' $(ARGS)

test-long: solver
	$(PYTEST) -m 'long and not (slow or faults)' $(ARGS)

test-slow: solver
	$(PYTEST) -m slow $(ARGS)

test-faults: solver
	$(BIN)/pytest -m faults $(ARGS)

test-postgres: solver
	$(BIN)/python -m tests.support.services $(PYTEST) -m 'not faults and not slow' $(ON_POSTGRES) $(ARGS)

soak: solver
	SOAK_ROUNDS=$(or $(ROUNDS),10) $(BIN)/pytest -m faults $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/djlint solitaire games --check --lint
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry solitaire games leaderboard

bench: solver
	$(BIN)/python -m benchmarks $(ARGS)

messages: .venv/.installed-dev
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemessages

schema: .venv/.installed-dev
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py spectacular \
		--validate --fail-on-warn --file docs/openapi.yaml

constraints: .venv/.installed-dev
	$(INSTALL) --upgrade --upgrade-strategy eager --editable '.[dev]'
	{ head -n 1 constraints.txt; $(BIN)/python -m pip freeze --exclude-editable; } > .venv/constraints
	sed -E "s/^(llvmlite|numba|numpy)==.*/&; $(NOT_INTEL_MAC)/" .venv/constraints > constraints.txt

# pip is put in last, so a .venv without it was left half made, and is made again.
$(VENV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2> /dev/null || { echo "$(PYTHON) cannot make a virtual environment. Install its venv package (on Debian and Ubuntu: sudo apt install python3-venv), then run make again." >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv

.venv/.installed: pyproject.toml constraints.txt $(TRANSLATIONS) $(VENV)
	$(INSTALL) --constraint constraints.txt --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt $(TRANSLATIONS) $(VENV)
	$(INSTALL) --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.installed
