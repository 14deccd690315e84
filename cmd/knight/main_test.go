package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/knight/knight/internal/cli/clitest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"knight": main}) }

func TestScripts(t *testing.T) { clitest.Run(t) }

// A talk is a running knight. A test that waits for it in vain ends by the test time-out.
type talk struct {
	*exec.Cmd
	ask     io.WriteCloser
	answers *bufio.Reader
	stderr  strings.Builder
}

func startTalk(t *testing.T, args ...string) *talk {
	k := &talk{Cmd: exec.Command("knight", args...)}
	k.Stderr = &k.stderr
	var err error
	if k.ask, err = k.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	out, err := k.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	k.answers = bufio.NewReader(out)
	if err := k.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { k.Process.Kill(); k.Wait() })
	return k
}

func (k *talk) expect(t *testing.T, question, want string) {
	t.Helper()
	fmt.Fprint(k.ask, question)
	if got, err := k.answers.ReadString('\n'); got != want+"\n" {
		t.Fatalf("%q: got %q, %v; want %s", question, got, err, want)
	}
}

func TestOneQueryAtATime(t *testing.T) {
	for _, talk := range [][]string{
		{"a1 h8\n", "a1 h8\r", "\na1 h8\r\n", "a1 h8 ", "a1 h8\na1", " h8\n"},
		{"from,to\ra1,h8\r", "a1,h8\r"},
		{"\xff\xfea\x001\x00h\x008\x00\n\x00", "a\x001\x00h\x008\x00\r\x00"},
	} {
		k := startTalk(t, "--format", "number")
		for _, question := range talk {
			k.expect(t, question, "6")
		}
	}
}

func TestCtrlCEndsAWaitForSets(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a program cannot send Ctrl-C")
	}
	k := startTalk(t, "tour")
	k.expect(t, "a1 b3\n", "2 moves: a1 b3 a1")
	if err := k.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	k.Wait()
	if status := k.ProcessState.ExitCode(); status != 1 || !strings.Contains(k.stderr.String(), "interrupted") {
		t.Errorf("exit status %d, message %q", status, &k.stderr)
	}
}

func TestAnswersComeBeforeMessages(t *testing.T) {
	var both strings.Builder
	run([]string{"--format=number", "--keep-going"}, strings.NewReader("a1 h8 e2 e9\na1 b3\n"), &both, &both)
	if want := "6\nknight: stdin:1: \"e9\" is not a square (a1 to h8)\n1\n"; both.String() != want {
		t.Errorf("got %q, want %q", &both, want)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, fmt.Errorf("disk full") }

func TestFailedWrite(t *testing.T) {
	for _, call := range []string{"", "--keep-going", "a1 h8", "path a1 h8 --all", "map a1", "tour", "--help", "--version"} {
		var stderr strings.Builder
		in := iotest.OneByteReader(strings.NewReader("a1 h8\na1 h8\n"))
		status := run(strings.Fields(call), in, fullDisk{}, &stderr)
		if want := "knight: cannot write the output: disk full\n"; status != 1 || stderr.String() != want {
			t.Errorf("knight %s: exit status %d, message %q", call, status, &stderr)
		}
	}
}

func TestClosedPipeIsQuiet(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	r.Close()
	defer w.Close()
	var stderr strings.Builder
	if status := run(nil, strings.NewReader("a1 h8\n"), w, &stderr); status != 0 || stderr.Len() > 0 {
		t.Errorf("exit status %d, message %q", status, &stderr)
	}
}
