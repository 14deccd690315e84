package main

import (
	"cmp"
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

// readPages returns the text of the README and of each page of the docs, by its name.
func readPages(t *testing.T) map[string]string {
	files, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, file := range append(files, "../../README.md") {
		pages[filepath.Base(file)] = read(t, file)
	}
	return pages
}

// codeBlocks returns the fenced blocks of a language.
func codeBlocks(page, language string) (blocks []string) {
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

// startShell moves to an empty folder, and returns what runs a line there with all that it prints.
func startShell(t *testing.T) func(line string) (string, error) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	t.Chdir(t.TempDir())
	return func(line string) (string, error) {
		both, err := exec.Command("sh", "-c", line).CombinedOutput()
		return string(both), err
	}
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// TestDocsShowWhatIsPrinted runs each line of the docs that starts with $. "$ cat FILE" writes that file.
func TestDocsShowWhatIsPrinted(t *testing.T) {
	pages, level := readPages(t), read(t, "../../docs/level.txt")
	shell := startShell(t)
	examples := 0
	for name, page := range pages {
		for _, example := range strings.Split("\n"+strings.Join(codeBlocks(page, "console"), ""), "\n$ ")[1:] {
			examples++
			line, want, _ := strings.Cut(example, "\n")
			if file, ok := strings.CutPrefix(line, "cat "); ok {
				write(t, file, want+"\n")
				continue
			}
			if line == "knight tour --full --count" { // too slow here: make bench checks this number
				line, want = line+" --board 6", strings.Replace(want, "13267364410532 ", "9862 ", 1)
			}
			if got, _ := shell(line); strings.TrimSuffix(got, "\n") != strings.TrimSuffix(want, "\n") {
				t.Errorf("%s: %s prints\n%s", name, line, got)
			}
		}
	}
	if examples < len(pages) || read(t, "docs/level.txt") != level {
		t.Errorf("found %d examples, and the level\n%s", examples, read(t, "docs/level.txt"))
	}
}

func TestCallsInTablesSucceed(t *testing.T) {
	pages := readPages(t)
	shell := startShell(t)
	calls := regexp.MustCompile("\\| `(knight .*)` \\|\n").FindAllStringSubmatch(pages["tour.md"]+pages["boards.md"], -1)
	for _, call := range calls {
		if got, err := shell(call[1]); err != nil || got == "" {
			t.Errorf("%s: got %q, %v", call[1], got, err)
		}
	}
	if len(calls) == 0 {
		t.Error("found no calls")
	}
}

func TestSheetsAreJoined(t *testing.T) {
	if _, err := exec.LookPath("rsvg-convert"); err != nil {
		t.Skip(err)
	}
	recipe := codeBlocks(readPages(t)["commands.md"], "sh")[0]
	shell := startShell(t)
	write(t, "sheet.svg", output("tour --full --open --board 5 --format svg"))
	if got, err := shell(recipe); err != nil || !strings.HasPrefix(read(t, "sheets.pdf"), "%PDF") {
		t.Errorf("got %q, %v", got, err)
	}
}

// TestGoInTheDocsIsAnExample finds each piece of Go among the library's examples, which go test runs.
func TestGoInTheDocsIsAnExample(t *testing.T) {
	examples := read(t, "../../table/example_test.go") + read(t, "../../table/maze/example_test.go")
	examples = strings.ReplaceAll(examples, "\n\t", "\n")
	pages := readPages(t)
	blocks := codeBlocks(pages["README.md"]+pages["library.md"], "go")
	for _, block := range blocks {
		if !strings.Contains(examples, "() {\n"+block+"}\n") {
			t.Errorf("this is no example:\n%s", block)
		}
	}
	if len(blocks) == 0 {
		t.Error("found no Go")
	}
}
