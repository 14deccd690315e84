VERSION     ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS   ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
FUZZTIME    ?= 60s
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2

.PHONY: build generate picture test test-race test-dist test-oldest lint cross bench fuzz install dist clean

build:
	go build -o bin/ ./cmd/knight

generate:
	go generate ./...

picture: build
	bin/knight path b1 f5 --fen r1bq1rk1/2p1bppp/p1np1n2/1p2p3/3PP3/1BP2N1P/PP3PP1/RNBQR1K1 --format svg > docs/route.svg
	bin/knight map e4 --format svg > docs/map.svg
	bin/knight tour --full --format svg > docs/tour.svg

test:
	go test ./...

test-race:
	go test -race ./table/maze

test-dist:
	go test -tags dist ./internal/dev/dist

# The Go version that go.mod declares. The go command downloads it.
test-oldest:
	GOTOOLCHAIN=go$$(go list -m -f '{{.GoVersion}}' | cut -d. -f1,2).0 go test ./...

# The sample of gen -api loses its first line, which would make staticcheck lenient.
lint:
	@untidy=$$(gofmt -l .) && test -z "$$untidy" || { echo "not gofmt-clean: $$untidy"; exit 1; }
	go vet -tags dist ./...
	mkdir -p bin/_api
	go run ./cmd/gen -board 10x8 -avoid d4 -api -package api > bin/_api/api.txt
	sed 1,2d bin/_api/api.txt > bin/_api/api.go
	go run $(STATICCHECK) -tags dist ./... ./bin/_api

# Other systems, a 32-bit and a big-endian machine, and the library in a browser.
cross:
	GOOS=windows GOARCH=amd64 go vet ./...
	GOOS=darwin GOARCH=arm64 go vet ./...
	GOOS=linux GOARCH=386 go vet ./...
	GOOS=linux GOARCH=s390x go vet ./...
	GOOS=js GOARCH=wasm go build ./table/...

bench:
	go test -p 1 -run '^$$' -bench . ./table/... ./internal/board ./cmd/knight ./cmd/gen

fuzz:
	go test -run PatternAgainst ./cmd/knight/internal/read/query -files 500000
	go test -run '^$$' -fuzz FuzzReader -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./cmd/knight/internal/read/query
	go test -run '^$$' -fuzz FuzzMaze -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./cmd/knight/internal/read/maze
	go test -run '^$$' -fuzz FuzzCheck -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./cmd/knight
	go test -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./cmd/knight/internal/chess/fen

install:
	go install ./cmd/knight

dist:
	go run ./internal/dev/dist $(VERSION) $(PLATFORMS)

clean:
	rm -rf bin dist
