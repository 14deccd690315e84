package table

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// build compiles a program in a module of its own that requires this
// one, with no way to get any other. It returns the program's size and what the
// compiler says of its inlining.
func build(t *testing.T, source string) (size int64, log string) {
	t.Helper()
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	const module = "github.com/knight/knight"
	for name, text := range map[string]string{
		"go.mod":  "module user\ngo 1.24\nrequire " + module + " v0.0.0\nreplace " + module + ` => "` + filepath.ToSlash(root) + `"`,
		"main.go": "package main\n" + source,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "build", "-gcflags=-m", "-o", "program")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOWORK=off", "GOMODCACHE="+t.TempDir())
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	info, err := os.Stat(filepath.Join(dir, "program"))
	if err != nil {
		t.Fatal(err)
	}
	return info.Size(), string(out)
}

const callsDistance = `import "fmt"
import "github.com/knight/knight/table"
var from, to table.Square
func main() { fmt.Println(table.Distance(from, to)) }`

func TestEmbeddingIsCheap(t *testing.T) {
	without, _ := build(t, "import \"fmt\"\nvar moves int\nfunc main() { fmt.Println(moves) }")
	with, log := build(t, callsDistance)
	t.Logf("Distance adds %d bytes", with-without)
	if with-without > 8000 {
		t.Errorf("Distance adds %d bytes to a program, want at most 8 KB", with-without)
	}
	if !strings.Contains(log, "inlining call to table.Distance") {
		t.Errorf("Distance is not inlined:\n%s", log)
	}
}
