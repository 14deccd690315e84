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

// TestJudgeRecipes runs the recipes of docs/boards.md on files as they are saved.
func TestJudgeRecipes(t *testing.T) {
	if _, err := exec.LookPath("awk"); err != nil {
		t.Skip(err)
	}
	const closedTour = "A1 B3 A5 C6 E5 F3 D2 F1 E3 F5 D4 B5 A3 B1 C3 A2 C1 E2 F4 E6 C5 A6 B4 D5 F6 E4 D6 C4 B6 A4 B2 D1 F2 D3 E1 C2"
	cases := map[string]struct{ input, want string }{
		"UVa 439":     {"e2 e4\n", "To get from e2 to e4 takes 2 knight moves.\n"},
		"SPOJ NAKANJ": {"2\na1 h8\na1 c2\n", "6\n1\n"},
		"Kattis":      {"4\n....\n....\n....\n...K\n", "2\n"},
		"LeetCode": {
			"[[0,11,16,5,20],[17,4,19,10,15],[12,1,8,21,6],[3,18,23,14,9],[24,13,2,7,22]]\n",
			"legal: a full open tour of 5x5, 24 moves from a1 to a5\n",
		},
		"BOJ 1331":    {strings.ReplaceAll(closedTour+" ", " ", "\n"), "legal: a full closed tour of 6x6, 35 moves from a1 to c2\n"},
		"CCC 2010 J5": {"2 1\n3 3\n", "1\n"},
		"CSES 3218":   {"2\n2 3\n2 2\n", "1\n4\n"},
	}
	recipes := codeBlocks(readPages(t)["boards.md"], "sh")[0]
	if found := strings.Count(recipes, "# "); found != len(cases) {
		t.Errorf("found %d recipes, and have %d cases", found, len(cases))
	}
	shell := startShell(t)
	for problem, c := range cases {
		_, recipe, _ := strings.Cut(recipes, "# "+problem)
		recipe = strings.Split(recipe, "\n")[1]
		for _, input := range []string{c.input, c.input + "\n", strings.ReplaceAll(c.input+"\n", "\n", "\r\n")} {
			write(t, "input.txt", input)
			if got, err := shell(recipe); got != c.want {
				t.Errorf("%s on %q: got %q, %v", problem, input, got, err)
			}
		}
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
