# Every target sets up what it needs in .venv. They need Python 3.11 or later and a C compiler.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
COMPILED := $(shell find src -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi' -o -name '*.[ch]')

.PHONY: setup demo test-quick test test-all sanitize lint tables wheels site benchmark clean

setup: .venv/built

demo: .venv/built
	$(BIN)/wildhand best 黑2,黑3 --board 方2,方A,黑7,黑5,鬼
	$(BIN)/wildhand showdown "As Kd" "W 2c" "9h 9c" --board "Ah 7d 7c 2d W"
	$(BIN)/wildhand probability "3d W" --board "2s 4s 5s Ks"

test-quick: .venv/built .venv/group-test
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal --quick

test: .venv/built .venv/group-test
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal

test-all: .venv/built .venv/group-test
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal --exhaustive

sanitize:
	PYTHON=$(PYTHON) tools/test_build.sh sanitize

lint: .venv/built .venv/group-lint .venv/node_modules .venv/openapi
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(CURDIR)/$(BIN):$$PATH" cython-lint src
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest --mypy-config-file pyproject.toml --allowlist .ci/stubtest-allowlist wildhand
	.venv/node_modules/.bin/biome ci --error-on-warnings --config-path .ci src/wildhand/server/page tools/*.mjs
	$(BIN)/python tools/describe_routes.py | .venv/openapi/node_modules/.bin/openapi-typescript \
		--default-non-nullable false --output build/page/routes.d.ts
	.venv/node_modules/.bin/tsc --project .ci
	.venv/node_modules/.bin/tsc --project .ci/tsconfig.offline.json

tables: .venv/built
	$(BIN)/python tools/generate_tables.py

wheels: .venv/built .venv/group-wheels
	$(BIN)/python tools/build_wheels.py

# It compiles nothing, and needs Node.js.
site: .venv/group-site
	$(BIN)/python tools/build_site.py build/site

benchmark: .venv/built .venv/group-benchmark
	$(BIN)/python tools/benchmark.py

clean:
	rm -rf .venv build dist src/*.egg-info
	find src -name '*.so' -delete

.venv/ready:
	$(PYTHON) -m venv .venv
	$(PIP) install 'pip>=25.1'
	touch $@

# Without isolation, only the extensions whose source has changed are compiled again.
.venv/built: .venv/group-build setup.py $(COMPILED)
	$(PIP) install --no-build-isolation --editable .
	touch $@

# The page has no build step. Only its checks need Node.js.
.venv/node_modules: .venv/ready
	npm install --silent --prefix .venv --no-save @biomejs/biome@2.6.11 typescript@7.1.2
	touch $@

# It has a folder of its own, since it needs an older TypeScript.
.venv/openapi: .venv/ready
	npm install --silent --prefix $@ --no-save openapi-typescript@7.13.0 typescript@5
	touch $@

.PRECIOUS: .venv/group-%
.venv/group-%: .venv/ready pyproject.toml
	$(PIP) install --group $*
	touch $@
