// Package dev holds the tools for developing and releasing the project.
package dev

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/knight/knight/"

// A graph holds the imports of each package of the module, on every system. Those
// packages are named without the module's path.
type graph map[string][]string

// readImports parses the sources itself, for the test cache sees the files that a test
// opens, and not those that a go command opens for it.
func readImports(t *testing.T) (code, tests graph) {
	code, tests = graph{}, graph{}
	root := os.DirFS("../..")
	parse := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) != ".go" {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		g, pkg := code, path.Dir(name)
		if strings.HasSuffix(name, "_test.go") {
			g = tests
		}
		for _, spec := range file.Imports {
			g[pkg] = append(g[pkg], strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module))
		}
		return nil
	}
	for _, folder := range []string{"cmd", "internal", "table"} {
		if err := fs.WalkDir(root, folder, parse); err != nil {
			t.Fatal(err)
		}
	}
	return code, tests
}

// reach returns what a package imports, directly or through the module's other packages.
func (g graph) reach(t *testing.T, pkg string) (all []string) {
	if g[pkg] == nil {
		t.Fatalf("found no imports of %s", pkg)
	}
	for queue := slices.Clone(g[pkg]); len(queue) > 0; queue = queue[1:] {
		if !slices.Contains(all, queue[0]) {
			all = append(all, queue[0])
			queue = append(queue, g[queue[0]]...)
		}
	}
	return all
}

func TestLibraryImportsOnlyWhatItMay(t *testing.T) {
	const (
		grid  = "iter math slices internal/route"
		table = "errors iter math/bits slices strconv strings unicode/utf8 internal/route internal/text/quote"
		tour  = grid + " " + table + " cmp context encoding/binary fmt math/big math/rand/v2 runtime sync sync/atomic time table table/grid " +
			"internal/bfs internal/board internal/deadline internal/memory internal/rect"
	)
	code, _ := readImports(t)
	for pkg, allowed := range map[string]string{"table": table, "table/grid": grid, "table/maze": tour, "table/tour": tour} {
		for _, imported := range code.reach(t, pkg) {
			if !slices.Contains(strings.Fields(allowed), imported) && !strings.HasPrefix(imported, pkg+"/internal/") {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

// TestLayers checks the other rules of docs/developing.md that the compiler does not.
func TestLayers(t *testing.T) {
	code, tests := readImports(t)
	for pkg, forbidden := range map[string]string{
		"cmd/gen":       `^(table|unsafe|C)$|^golang.org/x/text`,
		"cmd/knight":    `^(unsafe|C)$|jennifer`,
		"internal/bfs":  `^table(/|$)|^internal/rect$`,
		"internal/rect": `^table$`,
	} {
		reach := code.reach(t, pkg)
		if i := slices.IndexFunc(reach, regexp.MustCompile(forbidden).MatchString); i >= 0 {
			t.Errorf("%s imports %s", pkg, reach[i])
		}
	}
	for pkg, imports := range tests {
		i := slices.IndexFunc(imports, func(imported string) bool { return strings.Contains(imported, ".") })
		if i >= 0 && strings.HasPrefix(pkg, "table") {
			t.Errorf("the tests of %s import %s, of another module", pkg, imports[i])
		}
	}
}

// TestReaders checks that no reader of a format leans on another, and that none knows the console.
func TestReaders(t *testing.T) {
	const own = "cmd/knight/internal/"
	mayReach := map[string]string{
		"source": "",
		"shape":  "",
		"header": "read/source read/shape",
		"query":  "read/source read/shape read/header batch",
		"list":   "read/source read/shape read/header",
		"matrix": "read/source read/shape",
		"maze":   "read/source read/shape scene chess/fen english",
	}
	code, tests := readImports(t)
	for pkg := range code {
		name, isReader := strings.CutPrefix(pkg, own+"read/")
		if !isReader || name == "internal/readtest" {
			continue
		}
		if tests[pkg] == nil {
			t.Errorf("%s has no tests of its own", pkg)
		}
		for _, imported := range code.reach(t, pkg) {
			if other, isOwn := strings.CutPrefix(imported, own); isOwn && !slices.Contains(strings.Fields(mayReach[name]), other) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}
