package main

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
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
		name = cmp.Or(packageBeside(output), strings.TrimSuffix(name, "_test"))
	}
	if name == "" && check {
		name, _ = packageOf(output) // from a shell, only the file itself tells which package go generate chose
	}
	if name == "" {
		pkg, _ := build.ImportDir(filepath.Dir(output), 0) // even a broken package has a name
		name = pkg.Name
	}
	return cmp.Or(name, "main")
}

// packageBeside returns the package of the other Go files in a file's folder,
// tests aside, or "". A generated one counts last, for it may be wrong itself.
func packageBeside(file string) (name string) {
	dir := filepath.Dir(file)
	entries, _ := os.ReadDir(dir) // writing the file reports a bad folder
	for _, entry := range entries {
		other := entry.Name()
		if other == filepath.Base(file) || filepath.Ext(other) != ".go" || isTestFile(other) || other[0] == '_' || other[0] == '.' {
			continue
		}
		pkg, isGenerated := packageOf(filepath.Join(dir, other))
		isBuilt, _ := build.Default.MatchFile(dir, other)
		if isBuilt && !isGenerated && pkg != "" {
			return pkg
		}
		// A file that is built only on another system counts, but a script that is never built does not.
		if isBuilt || pkg != "" && pkg != "main" && !isIgnored(filepath.Join(dir, other)) {
			name = cmp.Or(name, pkg)
		}
	}
	return name
}

// packageOf returns the package that a Go file declares, or "".
func packageOf(file string) (name string, isGenerated bool) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.PackageClauseOnly|parser.ParseComments)
	if err != nil {
		return "", false
	}
	return parsed.Name.Name, ast.IsGenerated(parsed)
}

// ignored matches a build constraint that asks for the tag "ignore", which no build sets.
var ignored = regexp.MustCompile(`(?m)^//(go:build| \+build)( .*)?[ (]ignore\b`)

func isIgnored(file string) bool {
	text, _ := os.ReadFile(file) // it has just been parsed
	header, _, _ := bytes.Cut(text, []byte("\npackage "))
	return ignored.Match(header)
}

func isTestFile(file string) bool { return strings.HasSuffix(file, "_test.go") }
