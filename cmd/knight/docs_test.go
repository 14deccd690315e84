package main

import (
	"os"
	"os/exec"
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

// TestJudgeRecipes runs the recipes of docs/boards.md that need awk, on files as they are saved.
func TestJudgeRecipes(t *testing.T) {
	if _, err := exec.LookPath("awk"); err != nil {
		t.Skip(err)
	}
	page := read(t, "../../docs/boards.md")
	t.Chdir(t.TempDir())
	for _, c := range []struct{ problem, input, want string }{
		{"CCC 2010 J5", "2 1\n3 3\n", "1\n"},
		{"CSES 3218", "2\n2 3\n2 2\n", "1\n4\n"},
	} {
		_, recipe, _ := strings.Cut(page, "\n# "+c.problem)
		recipe = strings.Split(recipe, "\n")[1]
		for _, input := range []string{c.input, c.input + "\n", strings.ReplaceAll(c.input+"\n", "\n", "\r\n")} {
			if err := os.WriteFile("input.txt", []byte(input), 0o666); err != nil {
				t.Fatal(err)
			}
			if got, err := exec.Command("sh", "-c", recipe).CombinedOutput(); string(got) != c.want {
				t.Errorf("%s on %q: got %q, %v", c.problem, input, got, err)
			}
		}
	}
}
