module github.com/knight/knight

go 1.24

require (
	github.com/dave/jennifer v1.7.1
	golang.org/x/sys v0.35.0
	golang.org/x/term v0.34.0
)

require golang.org/x/text v0.28.0

require (
	github.com/rogpeppe/go-internal v1.14.1
	golang.org/x/tools v0.35.0 // indirect
)
