# build, run and package need only Go; test, lint and bench also need Node.
# web/docs/hosting.md describes the variables.

PORT ?= 8080
DIST ?= web/dist
RELEASE ?= web/release

STATICCHECK_VERSION := v0.8.2
STATICCHECK := web/.tools/staticcheck-$(STATICCHECK_VERSION)/staticcheck
NODE_MODULES := web/node_modules/.package-lock.json
SKIPPED_GO_TESTS := web/test-results/skipped-go-tests.txt
BROWSER_GO := GOOS=js GOARCH=wasm
# The browser tests and the benchmark run in other folders, so they get the site's full path.
SITE := DIST="$(if $(filter /%,$(firstword $(DIST))),,$(CURDIR)/)$(DIST)"

.PHONY: build run package test test-go test-browser bench lint lint-go lint-js chromium other-browsers python clean

build:
	go run ./web/cmd/build -out "$(DIST)"

run: build
	go run ./web/cmd/serve -dir "$(DIST)" -port "$(PORT)"

package: build
	go run ./web/cmd/pack -site "$(DIST)" -out "$(RELEASE)" $(if $(SERVER_PLATFORM),-platform "$(SERVER_PLATFORM)")

# The Go tests' skips have scrolled away by the end, so they are shown again, also after a failure.
test: test-go
	@$(MAKE) --no-print-directory test-browser; status=$$?; cat $(SKIPPED_GO_TESTS); exit $$status

test-go:
	go run ./web/cmd/gotest -summary $(SKIPPED_GO_TESTS) ./...

# ARGS goes to Playwright: make test-browser ARGS="shipping -g offline"
test-browser: build chromium
	cd web && $(SITE) npx playwright test $(ARGS)

bench: build chromium
	$(SITE) node web/bench/run.js $(ARGS)

lint: lint-go lint-js

lint-go: $(STATICCHECK)
	@unformatted=$$(gofmt -l engine wasm web/cmd web/internal) || exit 1; \
		test -z "$$unformatted" || { echo "Not formatted with gofmt:"; echo "$$unformatted"; exit 1; }
	go vet ./...
	$(BROWSER_GO) go vet ./...
	$(STATICCHECK) ./...
	$(BROWSER_GO) $(STATICCHECK) ./...

lint-js: $(NODE_MODULES)
	cd web && npx oxlint --deny-warnings
	cd web && npx tsc -p tsconfig.json
	cd web && npx tsc -p tsconfig.worker.json

chromium: $(NODE_MODULES)
	node web/tools/install-chromium.js

# The tests in Firefox and WebKit skip where these are not installed.
other-browsers:
	node web/tools/install-other-browsers.js

# The tests of the copied Python program skip where python3 is not installed.
python:
	node web/tools/install-python.js

clean:
	rm -rf web/dist web/release web/test-results

$(NODE_MODULES): web/package.json web/package-lock.json
	cd web && npm ci --include=dev

$(STATICCHECK):
	GOBIN="$(CURDIR)/$(@D)" go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)
