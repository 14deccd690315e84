package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t testing.TB, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func output(call string) string {
	var both strings.Builder
	run(strings.Fields(call), strings.NewReader(""), &both, &both)
	return both.String()
}

func TestPicturesAreFresh(t *testing.T) {
	calls := regexp.MustCompile(`knight (.*) > (docs/.*svg)`).FindAllStringSubmatch(read(t, "../../Makefile"), -1)
	for _, call := range calls {
		if output(call[1]) != read(t, "../../"+call[2]) {
			t.Errorf("%s is stale; run: make picture", call[2])
		}
	}
	if len(calls) == 0 {
		t.Error("found no pictures")
	}
}

// TestDocsShowWhatIsPrinted runs each "$ knight ..." of the docs that needs no shell.
func TestDocsShowWhatIsPrinted(t *testing.T) {
	t.Chdir("../..")
	pages, _ := filepath.Glob("docs/*.md")
	examples := 0
	for _, page := range append(pages, "README.md") {
		for _, m := range regexp.MustCompile("(?m)^\\$ knight ([^<>|\n]*)\n((?:[^$`\n].*\n)*)").FindAllStringSubmatch(read(t, page), -1) {
			examples++
			if got := output(m[1]); got != m[2] {
				t.Errorf("%s: knight %s prints\n%s", page, m[1], got)
			}
		}
	}
	if examples == 0 {
		t.Error("found no examples")
	}
}
