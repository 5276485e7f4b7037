# docs/commands.md describes the targets. Each installs what it needs, once.

SCENARIO ?= testdata/scenarios/tow.yaml
JOBS ?= 2

LINT_VERSION := 2.12.2
LINT_DIR := $(CURDIR)/.tools/golangci-lint-$(LINT_VERSION)
LINT := .tools/golangci-lint-$(LINT_VERSION)/bin/golangci-lint
JOLT := .jolt/include/Jolt/Jolt.h
NODE_MODULES := node_modules/.package-lock.json

GO_DIRS = $(wildcard bench cmd gen internal out spec templates tests)
RACED = go/jolt|tests/jolt|tests/netplay|templates/starter|internal/play|internal/watch
JS_TESTS = $(shell find $(wildcard bench internal tests) -name node_modules -prune -o -name '*.test.js' -print | sort)
FIND_CHROMIUM = command -v "$${CHROMIUM:-chromium}" || { [ -z "$$CHROMIUM" ] && { command -v chromium-browser || command -v google-chrome; }; }
WITH_CHROMIUM = CHROMIUM="$$($(FIND_CHROMIUM))"

# For code that is compiled only to be checked. It saves a third of the time.
UNOPTIMISED = -gcflags='all=-N -l -dwarf=false'

# Runs targets side by side, goes on after a failure, and keeps each one's output together.
TOGETHER = --no-print-directory --keep-going --jobs=$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)

.PHONY: all generate drive play setup test lint check test-go test-race test-sim test-garbage test-fused test-js soak lint-go lint-js chromium

all: setup generate
	@$(MAKE) --no-print-directory drive

generate:
	go run ./cmd/joltgen

drive: setup
	go run ./tests/drive "$(SCENARIO)"

.PHONY: bench
bench: setup
	go run ./bench

.PHONY: netplay
netplay: setup
	go run ./templates/starter -web templates/starter/web

.PHONY: example
example: $(NODE_MODULES)
	node_modules/.bin/vite examples/ferry

play: $(NODE_MODULES)
	go run ./cmd/joltgen play $(if $(SPEC),-spec "$(SPEC)")

# Downloads overlap the generator's first build. Then the longest job starts first.
test:
	@$(MAKE) $(TOGETHER) $(JOLT) $(NODE_MODULES) $(LINT) chromium
	@$(MAKE) --no-print-directory check
	@$(MAKE) $(TOGETHER) --assume-old=chromium test-js test-go test-race lint-js lint-go test-garbage test-sim

lint:
	@$(MAKE) $(TOGETHER) lint-go lint-js

check:
	go run ./cmd/joltgen check

# -count=1, since Go's test cache cannot see the files that a test's Node process reads.
# On a busy machine, the builds in tests/outside come near the usual timeout.
test-go: setup chromium
	$(WITH_CHROMIUM) go test -vet=off -count=1 -timeout=20m $$(go list ./... | grep -Ev '/($(RACED))$$')

# The race detector makes the generator and the simulation ten times slower, so it gets what has goroutines.
# The tests of play also run the generator's.
test-race: setup
	go test -race -vet=off -count=1 $$(go list ./... | grep -E '/($(RACED))$$')
	go test -race -vet=off -count=1 -run 'SideBySide|WorkAhead|WorkerThreads' ./tests/driving ./tests/golden

# The simulation must need neither cgo nor Jolt.
test-sim:
	CGO_ENABLED=0 go test ./templates/sim

# The race detector makes sync.Pool drop buffers, so only a run without it can demand no allocation at all.
test-garbage: setup
	go test -vet=off -count=1 -run 'Allocates?Nothing' ./tests/jolt

# GOAMD64=v3 lets the compiler fuse a multiply and an add, as it always may on arm64. It rebuilds
# every package, so it is left to `make soak`. `make test` reads the kit's arm64 code for such instructions.
test-fused: setup
	GOAMD64=v3 go test -vet=off -count=1 ./tests/golden

test-js: setup chromium
	$(WITH_CHROMIUM) node --test --test-reporter=spec $(JS_TESTS)

# The tests that `make test` runs in short, at full length.
soak: setup test-fused
	SOAK=1 go test -count=1 -v ./tests/soak
	SOAK=1 node --test --test-reporter=spec tests/soak/soak.test.js tests/js/heap.test.js
	SOAK=1 node --test --test-reporter=spec tests/netplay/race.test.js
	ALL_ASSERTS=1 node --test --test-reporter=spec tests/golden/golden.test.js
	go test -count=1 -timeout=30m ./tests/driving -run 'Random|Bounds' -seeds 400 -steps 120
	go test -count=1 -timeout=30m ./tests/snapshot -run Random -seeds 200 -js 2

# Each checkout has its own cache. A shared one replays findings under another checkout's paths, where no //nolint is read.
lint-go: export GOLANGCI_LINT_CACHE := $(CURDIR)/.lint-cache
lint-go: $(JOLT) $(LINT)
	@unformatted=$$(gofmt -l $(GO_DIRS)) && [ -z "$$unformatted" ] || { echo "run gofmt -w on:" $$unformatted; exit 1; }
	GOOS=windows go vet $(UNOPTIMISED) ./cmd/...
	$(LINT) run --allow-parallel-runners ./...

lint-js: $(NODE_MODULES)
	npm run --silent lint
	go run ./internal/jsmodules
	node_modules/.bin/tsc --project templates

setup: $(JOLT) $(NODE_MODULES)

$(JOLT):
	go run ./cmd/joltgen setup

# npm ci would empty the folder behind a link, which other checkouts may share.
$(NODE_MODULES): package-lock.json
	[ -L node_modules ] || npm ci --no-audit --no-fund

# conda-forge's build takes seconds, and building it takes minutes.
$(LINT):
	@echo "installing golangci-lint $(LINT_VERSION) into .tools"
	@conda=$$(command -v micromamba || command -v mamba || command -v conda) && \
		"$$conda" create --yes --quiet --prefix "$(LINT_DIR)" --override-channels --channel conda-forge golangci-lint=$(LINT_VERSION) || \
		GOBIN="$(LINT_DIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)

chromium:
	@if ( $(FIND_CHROMIUM) ) >/dev/null; then :; \
	elif [ -n "$$CHROMIUM" ]; then echo "CHROMIUM is $$CHROMIUM, which is not a program"; exit 1; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		echo "installing Chromium with apt-get"; \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium >/dev/null; \
	else \
		echo "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium),"; \
		echo "or set CHROMIUM to the path of Chromium or Chrome."; exit 1; \
	fi
