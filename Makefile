BIN := $(CURDIR)/bin
MODULES := . examples test/e2e test/parity
VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
FUZZTIME ?= 5m
COVER := $(BIN)/cover
# generators/all has no statements, for which covdata prints a broken line.
PRODUCT = $(shell go list ./cmd/... ./generators/... ./internal/... ./markers \
	| grep -v -e /testmodule -e /generators/all | paste -sd, -)

.PHONY: build demo example unit test example-test server-test race cover lint golden docs
.PHONY: peers parity bench client-go fuzz dist install-check upgrade-check

build:
	go build -o "$(BIN)/" ./cmd/crdsmith

demo:
	@go run -C test/e2e ./cmd/demo ../../examples

example:
	go generate -C examples ./...
	go generate -C test/e2e ./...

unit:
	go test -short -count=1 ./...

# Uncached, since go test does not see the binary and the server that tests start.
test:
	go test -count=1 -timeout 30m ./...
	$(MAKE) example-test server-test

# Checks the example and the fixtures as a user's CI would.
example-test: build
	for module in examples test/e2e; do (cd $$module \
		&& "$(BIN)/crdsmith" verify \
		&& "$(BIN)/crdsmith" validate config/samples \
		&& "$(BIN)/crdsmith" test --require-coverage) || exit 1; done
	cd examples && "$(BIN)/crdsmith" vet
	go test -C examples -count=1 ./...

server-test:
	go test -C test/e2e -count=1 -timeout 30m ./...

# The detector needs a build of its own of all dependencies, which these flags shorten.
race:
	go test -race -vet=off -gcflags='all=-l -dwarf=false' -short -count=1 -timeout 30m ./internal/run/pipeline ./generators ./internal/shipped/...

# With GOCOVERDIR set, the golden cases build a binary that counts its statements.
cover:
	rm -rf "$(COVER)"
	mkdir -p "$(COVER)/unit" "$(COVER)/golden"
	@go test -short -count=1 -coverpkg=$(PRODUCT) ./... -args -test.gocoverdir="$(COVER)/unit" >"$(COVER)/unit.log" \
		|| { cat "$(COVER)/unit.log"; exit 1; }
	GOCOVERDIR="$(COVER)/golden" go test -count=1 -timeout 30m ./golden -run TestGolden
	@go tool covdata textfmt -i="$(COVER)/unit,$(COVER)/golden" -pkg=$(PRODUCT) -o "$(COVER)/profile.txt"
	@go tool covdata percent -i="$(COVER)/unit,$(COVER)/golden" -pkg=$(PRODUCT)
	@go tool cover -func="$(COVER)/profile.txt" | awk 'END { print "total:", $$NF, "of statements" }'

$(BIN)/golangci-lint:
	GOBIN="$(BIN)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(BIN)/actionlint:
	GOBIN="$(BIN)" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

lint: $(BIN)/golangci-lint $(BIN)/actionlint
	sed -n '/^name: api$$/,/^```$$/p' docs/guides/ci.md | sed '$$d' | "$(BIN)/actionlint" -
	for module in $(MODULES); do (cd $$module && go build ./... && "$(BIN)/golangci-lint" run) || exit 1; done

golden:
	go test -count=1 -timeout 30m ./golden -update

docs:
	go test ./cmd/crdsmith/internal/manual -run TestReferencePagesAreCurrent -update
	go test ./internal/server/builtin -update
	go test -C test/e2e . -run TestTheDocumentedComparisonOfFakes -update

peers:
	GOBIN="$(BIN)" go install -C test/parity tool

parity: build peers
	go test -C test/parity -count=1 -timeout 30m -v .

bench: build peers
	go run -C test/parity ./bench
	PATH="$(BIN):$$PATH" go test -C test/e2e . -run '^$$' -bench Suite -benchtime 5x
	go test -C test/e2e ./lifecycle -run '^$$' -bench Migrate -benchtime 1x -timeout 30m

client-go: build
	PATH="$(BIN):$$PATH" hack/client-go.sh

fuzz:
	go test ./internal/source/markerset -run '^$$' -fuzz FuzzOwnMarkers -fuzztime $(FUZZTIME)
	go test ./internal/api/schema -run '^$$' -fuzz FuzzOverridePath -fuzztime $(FUZZTIME)
	go test ./internal/run/project -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME)
	go test ./internal/source/manifest -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZTIME)
	go test ./internal/files/lock -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME)
	go test ./internal/shipped/convert -run '^$$' -fuzz FuzzAnnotation -fuzztime $(FUZZTIME)

dist:
	hack/dist.sh "$(VERSION)" $(PLATFORMS)

install-check:
	hack/install-check.sh

upgrade-check: build
	PATH="$(BIN):$$PATH" hack/upgrade-check.sh
