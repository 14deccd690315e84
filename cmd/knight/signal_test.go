//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// heedSIGINT keeps the programs that a test starts from inheriting an ignored
// SIGINT, as they would if the tests ran in the background.
func heedSIGINT(t *testing.T) {
	c := make(chan os.Signal, 1)
	signal.Notify(c, os.Interrupt)
	t.Cleanup(func() { signal.Stop(c) })
}

func (k *process) interrupt(t *testing.T) {
	if err := k.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
}

func TestCtrlCEndsAWaitForSets(t *testing.T) {
	heedSIGINT(t)
	k := start(t, "knight", "tour")
	k.expect(t, "a1 b3\n", "2 moves: a1 b3 a1")
	k.interrupt(t)
	k.Wait()
	if status := k.ProcessState.ExitCode(); status != 1 || !strings.Contains(k.stderr.String(), "interrupted") {
		t.Errorf("exit status %d, message %q", status, &k.stderr)
	}
}

func TestCtrlCStopsASolve(t *testing.T) {
	heedSIGINT(t)
	k := start(t, "slow-knight", "tour", "a1", "h1", "h8", "a8", "--timeout", "1h", "--format", "number")
	k.expect(t, "", "solving")
	k.interrupt(t)
	k.expect(t, "", "22")
	if err := k.Wait(); err != nil || !strings.Contains(k.stderr.String(), "not proven shortest") {
		t.Errorf("error %v, message %q", err, &k.stderr)
	}
}

func TestCtrlCEndsAWaitForAPager(t *testing.T) {
	heedSIGINT(t)
	for _, call := range []string{"tour --full --board 400 --origin 0", "tour --board 400 --origin 0 --format board"} {
		k := start(t, "knight", strings.Fields(call)...)
		io.WriteString(k.ask, "0,0 9,9\n")
		if _, err := k.answers.Peek(1); err != nil { // the rest is more than a pipe holds
			t.Fatal(err)
		}
		k.interrupt(t)
		k.Wait()
		if status := k.ProcessState.ExitCode(); status != 1 {
			t.Errorf("%s: %v", call, k.ProcessState)
		}
	}
}

func TestIgnoredCtrlCStaysIgnored(t *testing.T) {
	k := start(t, "sh", "-c", "trap '' INT; exec knight tour")
	for range 20 { // a signal that is caught takes a moment to arrive
		k.expect(t, "a1 b3\n", "2 moves: a1 b3 a1")
		k.interrupt(t)
	}
	k.ask.Close()
	if err := k.Wait(); err != nil {
		t.Errorf("error %v, message %q", err, &k.stderr)
	}
}

func TestClosedPipeEndsBySIGPIPE(t *testing.T) {
	for _, script := range []string{"exec knight a1 h8", "trap '' PIPE; exec knight a1 h8"} {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		r.Close()
		var stderr strings.Builder
		cmd := exec.Command("sh", "-c", script)
		cmd.Stdout, cmd.Stderr = w, &stderr
		cmd.Run()
		w.Close()
		if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGPIPE || stderr.Len() > 0 {
			t.Errorf("%s: %v, message %q", script, cmd.ProcessState, &stderr)
		}
	}
}
