module github.com/knight/knight

go 1.24

require (
	github.com/KimMachineGun/automemlimit v1.0.2
	github.com/dave/jennifer v1.7.1
	github.com/rogpeppe/go-internal v1.14.1
	golang.org/x/sys v0.35.0
	golang.org/x/term v0.34.0
	golang.org/x/text v0.28.0
)

require (
	github.com/pbnjay/memory v0.0.0-20210728143218-7b4eea64cf58 // indirect
	golang.org/x/tools v0.35.0 // indirect
)
