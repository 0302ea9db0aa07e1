#!/bin/sh
# Builds, then runs the Go, Node and browser tests. Needs Go, Node and npm, and installs the rest.
# CHROMIUM names a browser that is not on PATH.
set -eu
cd "$(dirname "$0")"
./build.sh
# The build installs only what goes into the page.
[ -x web/node_modules/.bin/tsx ] || (cd web && npm ci --prefer-offline --no-audit --no-fund)
(cd web && node --import tsx --input-type=module \
	--eval 'process.exit((await import("./test/support/chromium.ts")).findChromium() ? 0 : 1)') ||
	sh .ci/install-package chromium

go test ./...
(cd web && npm test)
