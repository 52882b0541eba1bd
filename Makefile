PREFIX ?= /usr/local
SWIFT_FLAGS ?=
DESTINATION ?= platform=iOS Simulator,name=iPhone 17
# With the Swift runtime linked in, the binary runs where Swift is not installed. macOS brings its own.
STANDALONE := $(if $(filter Linux,$(shell uname)),--static-swift-stdlib)
SWIFT_SOURCES := Package.swift Sources Tests Examples Benchmarks Fuzz

.PHONY: build demo test test-ios lint format bench rates fuzz standalone install dist sqlite

build: sqlite
	swift build -c release --product hitreplay $(SWIFT_FLAGS)

demo: sqlite
	swift build --product hitreplay $(SWIFT_FLAGS)
	@scripts/demo .build/debug/hitreplay

test: sqlite
	swift test $(SWIFT_FLAGS)

test-ios:
	scripts/test-ios "$(DESTINATION)"

lint:
	swift format lint --strict --parallel --recursive $(SWIFT_SOURCES)

format:
	swift format --in-place --parallel --recursive $(SWIFT_SOURCES)

bench: build
	HITREPLAY_BENCH=1 swift run -c release $(SWIFT_FLAGS) HitBench .build/release/hitreplay

rates: sqlite
	HITREPLAY_TRIALS=4000 swift test -c release -Xswiftc -enable-testing $(SWIFT_FLAGS) --filter TrialTests

fuzz: sqlite
	Fuzz/run $(SECONDS_EACH)

standalone: sqlite
	@scripts/need libxml2/libxml/parser.h libxml2-dev
	swift build -c release --product hitreplay --scratch-path .build/standalone $(STANDALONE) $(SWIFT_FLAGS)

install: standalone
	scripts/install .build/standalone/release/hitreplay "$(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

dist: standalone
	@name=hitreplay-$$(.build/standalone/release/hitreplay --version | cut -d' ' -f2)-$$(uname | tr A-Z a-z)-$$(uname -m) \
	  && rm -rf dist/$$name && scripts/install .build/standalone/release/hitreplay dist/$$name \
	  && cp LICENSE README.md dist/$$name && tar -C dist -czf dist/$$name.tar.gz $$name && rm -r dist/$$name \
	  && echo "Wrote dist/$$name.tar.gz"

sqlite:
	@scripts/need sqlite3.h libsqlite3-dev
