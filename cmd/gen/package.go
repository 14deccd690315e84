package main

import (
	"cmp"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// defaultPackage chooses the package of a Go file, so that a call typed in a
// shell agrees with the same call under go generate.
func defaultPackage(output string, check bool) string {
	name := os.Getenv("GOPACKAGE") // set by go generate
	if output == "" {
		return cmp.Or(name, "main")
	}
	if !isTestFile(output) {
		name = cmp.Or(packageBeside(output), name)
	}
	if name == "" && check {
		name = packageOf(output) // only the file remembers where go generate ran
	}
	if name == "" {
		pkg, _ := build.ImportDir(filepath.Dir(output), 0) // even a broken package has a name
		name = pkg.Name
	}
	return cmp.Or(name, "main")
}

// packageBeside returns the package of the other Go files in a file's folder,
// tests aside, or "".
func packageBeside(file string) (name string) {
	dir := filepath.Dir(file)
	entries, _ := os.ReadDir(dir) // writing the file reports a bad folder
	for _, entry := range entries {
		other := entry.Name()
		if other == filepath.Base(file) || filepath.Ext(other) != ".go" || isTestFile(other) || other[0] == '_' || other[0] == '.' {
			continue
		}
		pkg := packageOf(filepath.Join(dir, other))
		if isBuilt, _ := build.Default.MatchFile(dir, other); isBuilt && pkg != "" {
			return pkg
		}
		if pkg != "main" { // a file for another system, and not a script under "go:build ignore"
			name = cmp.Or(name, pkg)
		}
	}
	return name
}

// packageOf returns the package that a Go file declares, or "".
func packageOf(file string) string {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.PackageClauseOnly)
	if err != nil {
		return ""
	}
	return parsed.Name.Name
}

func isTestFile(file string) bool { return strings.HasSuffix(file, "_test.go") }
