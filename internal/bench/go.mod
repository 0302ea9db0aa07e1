// A module of its own keeps the peer out of the product's dependencies.
module github.com/robotsplayground/robots-playground/internal/bench

go 1.26.0

ignore ./node_modules

replace github.com/robotsplayground/robots-playground => ../..

require (
	github.com/robotsplayground/robots-playground v0.0.0-00010101000000-000000000000
	github.com/temoto/robotstxt v1.1.2
)
