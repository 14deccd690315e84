VERSION     ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS   ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
FUZZTIME    ?= 60s
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2

.PHONY: build generate picture test lint cross bench fuzz install dist clean

build:
	go build -o bin/ ./cmd/knight

generate:
	go generate ./...

picture: build
	bin/knight path a1 h8 --avoid c2,d4,e5 --format svg > docs/route.svg

test:
	go test ./...

lint:
	@untidy=$$(gofmt -l .) && test -z "$$untidy" || { echo "not gofmt-clean: $$untidy"; exit 1; }
	go vet ./...
	go run $(STATICCHECK) ./...

# Other systems, a 32-bit and a big-endian machine, and the library in a browser.
cross:
	GOOS=windows GOARCH=amd64 go vet ./...
	GOOS=darwin GOARCH=arm64 go vet ./...
	GOOS=linux GOARCH=386 go vet ./...
	GOOS=linux GOARCH=s390x go vet ./...
	GOOS=js GOARCH=wasm go build ./table

bench:
	go test -p 1 -run '^$$' -bench . ./table ./internal/answer ./internal/tour ./cmd/gen

fuzz:
	go test -run '^$$' -fuzz FuzzReader -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./internal/input

install:
	go install ./cmd/knight

dist:
	go run ./internal/dist $(VERSION) $(PLATFORMS)

clean:
	rm -rf bin dist
