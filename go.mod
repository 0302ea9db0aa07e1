module github.com/robotsplayground/robots-playground

go 1.26.0

ignore ./web/node_modules

require (
	code.dny.dev/ssrf v0.3.0
	github.com/andybalholm/brotli v1.3.0
	github.com/hack-pad/safejs v0.1.0
	github.com/tdewolff/minify/v2 v2.25.0
	golang.org/x/net v0.64.0
	golang.org/x/text v0.44.0
)

require github.com/tdewolff/parse/v2 v2.25.0 // indirect
