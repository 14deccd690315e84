package main

import (
	"encoding/json"
	"fmt"
	"go/format"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/knight/knight/internal/cli/clitest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gen": main}) }

func TestScripts(t *testing.T) { clitest.Run(t) }

func TestCommittedTableIsFresh(t *testing.T) {
	if err := run(strings.Fields("-check -package table -o ../../table/distance_gen.go"), io.Discard); err != nil {
		t.Errorf("table/distance_gen.go is stale or missing; run: go generate ./...\n(%v)", err)
	}
}

func generate(t testing.TB, flags string) string {
	t.Helper()
	var out strings.Builder
	if err := run(strings.Fields(flags), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// TestFormatsAgree compiles two tables into one program in each language, and
// compares every entry that the program prints with the JSON.
func TestFormatsAgree(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var want []string
	for i, board := range []string{"-board 10x12 -leaper 1,3 -avoid j10,a1", "-board 3x2"} {
		name := []string{"jump", "Jump"}[i]
		source := generate(t, board+" -package main -name "+name)
		if tidy, err := format.Source([]byte(source)); string(tidy) != source {
			t.Errorf("%s: not gofmt-clean (error %v)", board, err)
		}
		write(fmt.Sprint("t", i, ".go"), source)
		write(fmt.Sprint("t", i, ".h"), generate(t, board+" -format c -name "+name))
		var parsed struct{ Distance [][]json.RawMessage }
		if err := json.Unmarshal([]byte(generate(t, board+" -format json")), &parsed); err != nil {
			t.Fatal(err)
		}
		for _, moves := range slices.Concat(parsed.Distance...) {
			want = append(want, string(moves))
		}
	}
	write("main.go", `package main
		import "fmt"
		func show(row []uint8, none uint8) {
			for _, d := range row { if d == none { fmt.Println("null") } else { fmt.Println(d) } }
		}
		func main() {
			for _, row := range jump { show(row[:], jumpUnreachable) }
			for _, row := range Jump { show(row[:], JumpUnreachable) }
		}`)
	write("main.c", `#include <stdio.h>
		#include "t0.h"
		#include "t1.h"
		#include "t0.h"
		#define SHOW(t) for (size_t i = 0; i < sizeof t / sizeof t[0]; i++) for (size_t j = 0; j < sizeof t[0]; j++) \
			if (t[i][j] == JUMP_UNREACHABLE) puts("null"); else printf("%d\n", t[i][j]);
		int main(void) { { SHOW(jump) } { SHOW(Jump) } return 0; }
		`)
	const strict = " -Wall -Wextra -Werror -pedantic -o program.exe main.c"
	for _, build := range []string{"go build -o program.exe main.go t0.go t1.go", "cc -std=c99" + strict, "c++ -std=c++11 -x c++" + strict} {
		words := strings.Fields(build)
		compile := exec.Command(words[0], words[1:]...)
		compile.Dir = dir
		if out, err := compile.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", build, err, out)
		}
		out, err := exec.Command(filepath.Join(dir, "program.exe")).Output()
		if err != nil || len(want) != 120*120+6*6 || !slices.Equal(strings.Fields(string(out)), want) {
			t.Errorf("%s: the program's tables differ from the JSON (error %v)", build, err)
		}
	}
}

func TestRightFileIsNotRewritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "t.go")
	var seen [2]os.FileInfo
	for i := range seen {
		err := run([]string{"-o", file}, io.Discard)
		if err == nil {
			seen[i], err = os.Stat(file)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if !os.SameFile(seen[0], seen[1]) || !seen[0].ModTime().Equal(seen[1].ModTime()) {
		t.Error("the second run replaced the file")
	}
}

func TestFailedReplaceLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	target := filepath.Join(dir, "taken")
	if err := os.Mkdir(target, 0o777); err != nil {
		t.Fatal(err)
	}
	err := replace(target, []byte("x"), nil)
	if left, _ := os.ReadDir(dir); err == nil || len(left) != 1 {
		t.Errorf("error %v, and the folder holds %v", err, left)
	}
}

// BenchmarkGenerate reports the time for each entry, which stays level if time
// grows as the table does.
func BenchmarkGenerate(b *testing.B) {
	for _, format := range []string{"go", "c", "json"} {
		for _, n := range []int{8, 16, 26} {
			b.Run(fmt.Sprintf("%s/%dx%[2]d", format, n), func(b *testing.B) {
				for b.Loop() {
					generate(b, fmt.Sprintf("-format %s -board %dx%[2]d", format, n))
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*n*n*n*n), "ns/entry")
			})
		}
	}
}
