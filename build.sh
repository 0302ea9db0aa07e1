#!/bin/sh
# Builds dist/. Needs Go, Node and npm. With -quick, it leaves out the .br files.
set -eu
for tool in go node npm; do
	command -v "$tool" >/dev/null || {
		echo "build.sh: $tool is not installed, or not on PATH. The build needs Go, Node and npm." >&2
		exit 1
	}
done
cd "$(dirname "$0")"
exec go run ./internal/cmd/build "$@"
