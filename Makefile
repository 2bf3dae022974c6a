# Each target installs what it needs first. docs/dev/development.md describes them.

PORT ?= 8000
OUT ?= site
ARGS ?=

BIN := .venv/bin
NODE_BIN := node_modules/.bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header $(ARGS)

RUNTIME := .venv/runtime.installed
DEV := .venv/dev.installed
AUDIO_ENV ?= .venv/audio
AUDIO := $(AUDIO_ENV)/audio.installed
TRAINING_ENV := .venv/training
TRAINING := $(TRAINING_ENV)/training.installed
NODE_DEV := node_modules/.package-lock.json

.PHONY: help serve build test lint format audio audio-check training lock browsers node git
.NOTPARALLEL:

help:
	@echo "make serve   build the site and show it at http://127.0.0.1:$(PORT)/ (PORT=...)"
	@echo "make build   build the site into $(OUT)/ (OUT=...)"
	@echo "make test    run every check and test, in real browsers too (ARGS=... for pytest)"
	@echo "make lint    check style, types and imports"
	@echo "make format  format the code"
	@echo "make audio   remake the sound clips whose text changed"
	@echo "make audio-check  measure the clips' tones and run speech recognition over them"
	@echo "make training  train the strongest computer player again, by self-play"
	@echo "make lock    update the lock files from pyproject.toml and package.json"

serve: node $(RUNTIME)
	@$(BIN)/guandan serve --port $(PORT)

build: node $(RUNTIME)
	$(BIN)/guandan build "$(OUT)"

# One worker more than two cores, since a browser test also waits for frames and timers.
test: git lint browsers
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: node $(DEV) $(NODE_DEV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc -p .

format: node $(DEV) $(NODE_DEV)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

audio: node $(AUDIO)
	$(AUDIO_ENV)/bin/python -m tools.audio.make

audio-check: node $(AUDIO)
	$(AUDIO_ENV)/bin/python -m tools.audio.tones
	$(AUDIO_ENV)/bin/python -m tools.audio.recognition

# One thread, so that sums are always made in the same order.
training: $(TRAINING)
	OPENBLAS_NUM_THREADS=1 PYTHONPATH=engine $(TRAINING_ENV)/bin/python -m tools.training $(ARGS)

lock: node $(DEV)
	$(COMPILE) pyproject.toml --group dev -o requirements/dev.txt
	$(COMPILE) pyproject.toml --constraint requirements/dev.txt --no-annotate -o requirements/runtime.txt
	$(COMPILE) pyproject.toml --group audio --constraint requirements/runtime.txt --no-annotate -o requirements/audio.txt
	$(COMPILE) --group training --no-annotate -o requirements/training.txt
	npm install --package-lock-only --no-audit --no-fund

browsers: $(DEV)
	@sh tools/setup/install-browsers.sh

node git:
	@sh tools/setup/require.sh $@

$(BIN)/pip:
	@python=$$(sh tools/setup/require.sh python) && "$$python" -m venv .venv

$(RUNTIME): pyproject.toml requirements/runtime.txt | $(BIN)/pip
	$(PIP_INSTALL) -r requirements/runtime.txt
	$(PIP_INSTALL) --no-deps --editable .
	@touch $@

$(DEV): requirements/dev.txt $(RUNTIME)
	$(PIP_INSTALL) -r requirements/dev.txt
	@touch $@

$(TRAINING): requirements/training.txt | $(BIN)/pip
	$(BIN)/python -m venv $(TRAINING_ENV)
	$(TRAINING_ENV)/bin/python -m pip install --quiet --disable-pip-version-check -r requirements/training.txt
	@touch $@

$(AUDIO): pyproject.toml requirements/audio.txt | $(BIN)/pip
	$(BIN)/python -m venv $(AUDIO_ENV)
	$(AUDIO_ENV)/bin/python -m pip install --quiet --disable-pip-version-check -r requirements/audio.txt
	$(AUDIO_ENV)/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --editable .
	@touch $@

$(NODE_DEV): package-lock.json | node
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	@touch $@
