#!/bin/sh
# Builds, then runs the Go, Node and browser tests. Needs Go, Node and npm, and installs the rest.
# CHROMIUM, FIREFOX and WEBKIT name browsers that are not on PATH.
set -eu
cd "$(dirname "$0")"
./build.sh
# The build installs only what goes into the page.
[ -x web/node_modules/.bin/tsx ] || (cd web && npm ci --prefer-offline --no-audit --no-fund)
has_browser() {
	(cd web && node --import tsx --input-type=module \
		--eval "process.exit((await import('./test/support/browsers.ts')).findBrowser('$1') ? 0 : 1)")
}
has_browser chromium || sh .ci/install-package chromium
has_browser firefox || sh .ci/install-package firefox-esr
{ has_browser webkit && command -v Xvfb >/dev/null; } || sh .ci/install-package webkit2gtk-driver xvfb ||
	echo "test.sh: WebKit cannot be installed here, so its tests are skipped." >&2

# The race detector needs a C compiler, except on macOS.
[ "$(uname)" = Darwin ] || command -v "$(go env CC)" >/dev/null || sh .ci/install-package gcc libc6-dev
CGO_ENABLED=1 go test -race ./...
(cd web && npm test)
