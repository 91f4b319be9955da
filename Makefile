PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-postgres soak lint bench schema constraints

run: .venv/.installed
	@exec $(BIN)/solitaire serve

test: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

test-postgres: .venv/.installed-dev
	$(BIN)/python -m tests.support.services $(BIN)/pytest -n 2 --dist loadfile \
		$(wildcard $(addprefix tests/,accounts api games leaderboard server web)) \
		tests/production/test_admin.py tests/production/test_locks.py $(ARGS)

soak: .venv/.installed-dev
	SOAK_ROUNDS=$(or $(ROUNDS),10) $(BIN)/pytest tests/production/test_faults.py $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

schema: .venv/.installed-dev
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py spectacular \
		--validate --fail-on-warn --file docs/openapi.yaml

constraints: .venv/.installed-dev
	$(INSTALL) --upgrade --upgrade-strategy eager --editable '.[dev]'
	{ head -n 1 constraints.txt; $(BIN)/python -m pip freeze --exclude-editable; } > .venv/constraints
	mv .venv/constraints constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --constraint constraints.txt --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.installed
