// Package dev holds the tools for developing and releasing the project.
package dev

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestLayers checks the rules of docs/developing.md that the compiler does not.
func TestLayers(t *testing.T) {
	const module = "github.com/knight/knight/"
	for packages, forbidden := range map[string]string{
		"table/...":        `/text/(scan|notation)$|/internal/cli$|^golang.org/|jennifer`,
		"table table/grid": `/internal/bfs$`,
		"cmd/gen":          `/table$|^golang.org/x/text`,
		"cmd/knight":       `jennifer`,
		"internal/bfs":     `/table(/|$)|/internal/rect$`,
		"internal/rect":    `/table$`,
	} {
		args := []string{"list", "-deps"}
		for name := range strings.FieldsSeq(packages) {
			args = append(args, module+name)
		}
		imports, err := exec.Command("go", args...).Output()
		if err != nil || !strings.Contains(string(imports), module) {
			t.Fatalf("go list %s: %v", packages, err)
		}
		for _, found := range regexp.MustCompile("(?m)^.*(?:"+forbidden+").*$").FindAllString(string(imports), -1) {
			t.Errorf("%s imports %s", packages, found)
		}
	}
}
