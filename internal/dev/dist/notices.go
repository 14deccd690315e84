package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notices returns the licences of Go and of each other module that is linked
// into knight for the target. A missing one is an error.
func (t target) notices() ([]byte, error) {
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	list, err := t.goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}", "./cmd/knight")
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(list, "\n")))
	text := []byte("knight contains the following software, under these licences.\n")
	for _, module := range append([]string{"The Go runtime and standard library\t" + root}, modules...) {
		name, dir, found := strings.Cut(module, "\t")
		if !found {
			continue
		}
		licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
		if err != nil && dir == root { // Homebrew keeps it beside GOROOT
			licence, err = os.ReadFile(filepath.Join(dir, "..", "LICENSE"))
		}
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		text = appendNotice(text, name, string(licence))
	}
	inferno, err := headComment(filepath.Join(root, "src", "runtime", "memmove_amd64.s"))
	if err != nil || !strings.Contains(inferno, "Vita Nuova") {
		return nil, errors.Join(errors.New("found no notice of Lucent and Vita Nuova in Go's runtime"), err)
	}
	return appendNotice(text, "Code from Inferno in the Go runtime", inferno), nil
}

func appendNotice(text []byte, name, licence string) []byte {
	return fmt.Appendf(text, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
}

// headComment returns the text of the comment that a source file starts with.
func headComment(file string) (comment string, err error) {
	source, err := os.ReadFile(file)
	for line := range strings.Lines(string(source)) {
		text, isComment := strings.CutPrefix(line, "//")
		if !isComment {
			break
		}
		comment += strings.TrimPrefix(text, " ")
	}
	return comment, err
}
