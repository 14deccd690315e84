package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/knight/knight/internal/dev/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gen": main, "signalled-gen": signalledMain})
}

// signalledMain is gen with a SIGTERM that comes while its temporary file exists.
func signalledMain() {
	rename = func(from, to string) error {
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(syscall.SIGTERM) == nil {
			time.Sleep(200 * time.Millisecond)
		}
		return os.Rename(from, to)
	}
	main()
}

func TestScripts(t *testing.T) { clitest.Run(t) }

func TestCommittedTableIsFresh(t *testing.T) {
	if err := run(strings.Fields("-check -rings -o ../../table/distance_gen.go"), io.Discard, io.Discard); err != nil {
		t.Errorf("table/distance_gen.go is stale or missing; run: go generate ./...\n(%v)", err)
	}
}

func generate(t testing.TB, flags string) string {
	t.Helper()
	var out strings.Builder
	if err := run(strings.Fields(flags), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// The files in testdata/v1 were written by releases: those with -api or -rings by
// commit 536a42e, and the others by 92e4aa4, which began format version 1.
func TestVersion1StillPassesCheck(t *testing.T) {
	const camel = "-board 3x10 -leaper 3,1 -avoid b10,A2"
	for file, flags := range map[string]string{
		"chess.go.golden": "-package chess",
		"camel.go.golden": camel + " -package game -name camel",
		"camel.h":         camel + " -name camel",
		"camel.json":      camel,
		"small.h":         "-board 4x3",
		"api.go.golden":   "-board 4x3 -leaper 2,1 -avoid b2 -api -rings -package game",
		"api.h":           "-board 4x3 -leaper 2,1 -avoid b2 -api -format c",
		"rings.go.golden": "-board 5x4 -leaper 0,1 -rings -name steps -package game",
		"small.json":      "-board 4x3",
	} {
		if err := run(strings.Fields(flags+" -check -o testdata/v1/"+file), io.Discard, io.Discard); err != nil {
			t.Error(err)
		}
	}
}

func TestRegenerateCommandNamesNoBuildFolder(t *testing.T) {
	defer func(program string) { os.Args[0] = program }(os.Args[0])
	for program, want := range map[string]string{
		"/tmp/go-build123/b001/exe/gen":                    "go run ",
		"/cache/ab/" + strings.Repeat("ab", 32) + "-d/gen": "go run ",
		"/opt/go-build/gen":                                "/opt/go-build/gen ",
	} {
		os.Args[0] = program
		if got := regenerateCommand(options{spec: spec{language: languages[0]}}); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s", program, got)
		}
	}
}

func TestRightFileIsNotRewritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "t.go")
	var seen [2]os.FileInfo
	for i := range seen {
		err := run([]string{"-o", file}, io.Discard, io.Discard)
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
