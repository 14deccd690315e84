package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/knight/knight/internal/dev/clitest"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"knight": main, "slow-knight": slowMain})
}

// slowMain is knight with a solver that says when it starts, and goes on until it is stopped.
func slowMain() {
	shortestTour = func(ctx context.Context, board grid.Board, squares []grid.Point, options tour.Options) (tour.Tour, error) {
		fmt.Println("solving")
		<-ctx.Done()
		return tour.Shortest(ctx, board, squares, options)
	}
	main()
}

func TestScripts(t *testing.T) { clitest.Run(t) }

// A process is a running knight. It is killed after a minute, so that no test waits for ever.
type process struct {
	*exec.Cmd
	ask     io.WriteCloser
	answers *bufio.Reader
	stderr  strings.Builder
}

func start(t *testing.T, program string, args ...string) *process {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	t.Cleanup(cancel)
	k := &process{Cmd: exec.CommandContext(ctx, program, args...)}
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

func (k *process) expect(t *testing.T, question, want string) {
	t.Helper()
	fmt.Fprint(k.ask, question)
	if got, err := k.answers.ReadString('\n'); got != want+"\n" {
		t.Fatalf("%q: got %q, %v; want %s", question, got, err, want)
	}
}

func TestOneQueryAtATime(t *testing.T) {
	for _, questions := range [][]string{
		{"a1 h8\n", "a1 h8\r", "\na1 h8\r\n", "a1 h8 ", "a1 h8\na1", " h8\n"},
		{"from,to\ra1,h8\r", "a1,h8\r"},
		{"\xff\xfea\x001\x00h\x008\x00\n\x00", "a\x001\x00h\x008\x00\r\x00"},
	} {
		k := start(t, "knight", "--format", "number")
		for _, question := range questions {
			k.expect(t, question, "6")
		}
	}
}

func TestRoutesOneAtATime(t *testing.T) {
	k := start(t, "knight", "path", "--origin", "0")
	k.expect(t, "0 0 2 1\n", "0,0 2,1")
	k.expect(t, "7 7 7 7\r", "7,7")
}

func TestDefaultTimeout(t *testing.T) {
	defer func() { shortestTour = tour.Shortest }()
	before := time.Now()
	var deadline time.Time
	shortestTour = func(ctx context.Context, board grid.Board, squares []grid.Point, options tour.Options) (tour.Tour, error) {
		deadline, _ = ctx.Deadline()
		return tour.Shortest(ctx, board, squares, options)
	}
	output("tour a1")
	if began := deadline.Add(-10 * time.Second); began.Before(before) || began.After(time.Now()) {
		t.Errorf("the solver has %v, want 10s", deadline.Sub(before))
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
	for _, call := range []string{"", "--keep-going", "a1 h8", "--avoid d4", "path", "path a1 h8 --all", "map a1", "tour", "collect a1 h8 --format svg", "--help", "--version"} {
		var stderr strings.Builder
		in := iotest.OneByteReader(strings.NewReader("a1 h8\na1 h8\n"))
		status := run(strings.Fields(call), in, fullDisk{}, &stderr)
		if want := "knight: cannot write the output: disk full\n"; status != 1 || stderr.String() != want {
			t.Errorf("knight %s: exit status %d, message %q", call, status, &stderr)
		}
	}
}

func TestEachTourIsWrittenBeforeTheNextIsSought(t *testing.T) {
	defer func() { shortestTour = tour.Shortest }()
	var stdout strings.Builder
	var seen []string
	shortestTour = func(ctx context.Context, board grid.Board, squares []grid.Point, options tour.Options) (tour.Tour, error) {
		seen = append(seen, stdout.String())
		return tour.Shortest(ctx, board, squares, options)
	}
	run([]string{"tour", "--format=number"}, strings.NewReader("a1 b3\na1 h8\n"), &stdout, io.Discard)
	if !slices.Equal(seen, []string{"", "2\n"}) {
		t.Errorf("the output before each search: %q", seen)
	}
}
