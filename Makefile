# Go and make are all that run, web and test need.
export CGO_ENABLED ?= 0

# LISTEN=0.0.0.0:8080 opens the web build to a phone on the same network.
LISTEN ?= 127.0.0.1:8080
GOLANGCI_LINT ?= go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
XVFB = $(if $(DISPLAY),,xvfb-run -a -s "-screen 0 1920x1700x24")

.PHONY: run web test lint bake bench shots pictures test-display test-campaign test-cross test-browser test-kills fuzz dist

ifeq ($(shell go env GOHOSTOS)$(DISPLAY),linux)
run: web
else
run:
	go run ./core/cmd/cindercrown $(ARGS)
endif

web:
	GOOS=js GOARCH=wasm go build -trimpath -ldflags=-s -o bin/cindercrown.wasm ./core/cmd/cindercrown
	go run ./core/cmd/serve --listen $(LISTEN) --runtime "$$(go env GOROOT)/lib/wasm/wasm_exec.js" bin/cindercrown.wasm

test:
	go test ./...

lint:
	$(GOLANGCI_LINT) run --build-tags display,pictures,campaign,cross,browser,jvmtest ./...
	GOOS=js GOARCH=wasm go vet ./core/cmd/cindercrown ./core/platform ./core/sound
	GOOS=windows go build ./...
	GOOS=darwin go build ./...

bake:
	go run ./core/cmd/bake

bench:
	go run ./core/cmd/cinderlab bench ratio
	go run ./core/cmd/cinderlab bench nodes

# TARGETS=linux/arm64 builds others than the usual five.
dist:
	go run ./core/cmd/pack $(TARGETS)

test-kills:
	go test -count=1 -timeout 30m -v ./core/save/vault -run KilledAtRandomInstants -kills 1000

FUZZ_TIME ?= 40s
FUZZERS = save/vault:Unseal save:Open save:Import save:Cloud lab/replay:Read lab/trial:Parse

# Minimising a whole save would take longer than the fuzzing.
fuzz:
	set -e; for f in $(FUZZERS); do \
		go test ./core/$${f%:*} -run '^$$' -fuzz "^Fuzz$${f#*:}$$" -fuzztime $(FUZZ_TIME) -fuzzminimizetime 10x -parallel 1; \
	done

# The bot plays from a new profile to Tier 8 and into the Abyss. It takes some minutes.
test-campaign:
	go test -count=1 -timeout 60m -tags campaign -v -run Campaign ./core/cmd/cinderlab

# Needs a display or Xvfb.
test-display:
	$(XVFB) go test -count=1 -timeout 30m -tags display ./core/e2e

shots:
	mkdir -p shots
	SHOTS=$(CURDIR)/shots $(MAKE) test-display

# The README's pictures, from the bot's runs.
pictures:
	$(XVFB) go test -count=1 -timeout 30m -tags display,pictures -v -run PictureOf ./core/e2e

# Needs qemu-user and Node.js.
test-cross:
	go test -count=1 -tags cross ./core/cmd/cinderlab ./mobile

# Needs Chromium.
test-browser:
	go test -count=1 -timeout 30m -tags browser ./core/e2e/browser

include android/android.mk ios/ios.mk
