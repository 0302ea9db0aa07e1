version: "2"
linters:
  default: standard
  enable:
    [bodyclose, copyloopvar, errorlint, gocritic, intrange, noctx, unconvert, unparam, usestdlibvars, wastedassign]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
