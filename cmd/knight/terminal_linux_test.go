package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// openTerminal returns a pseudo-terminal, and the screen on which one sees what is written to it.
func openTerminal(t *testing.T) (terminal, screen *os.File) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("needs a pseudo-terminal:", err)
	}
	t.Cleanup(func() { screen.Close() })
	number, err := unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { terminal.Close() })
	return terminal, screen
}

// onTerminal returns the first line that a call shows on a pseudo-terminal.
func onTerminal(t *testing.T, call string) string {
	terminal, screen := openTerminal(t)
	if status := run(strings.Fields(call), nil, terminal, io.Discard); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	line, _ := bufio.NewReader(screen).ReadString('\n')
	return line
}

func TestColourOnlyWhereWanted(t *testing.T) {
	for _, c := range []struct {
		term, noColor string
		want          bool
	}{{"xterm", "", true}, {"xterm", "1", false}, {"dumb", "", false}} {
		t.Setenv("TERM", c.term)
		t.Setenv("NO_COLOR", c.noColor)
		if line := onTerminal(t, "map a1 --board 4"); strings.Contains(line, "\x1b[") != c.want {
			t.Errorf("TERM=%s NO_COLOR=%s: %q", c.term, c.noColor, line)
		}
	}
}

func TestCountShowsItsProgressUntilCtrlC(t *testing.T) {
	heedSIGINT(t)
	terminal, screen := openTerminal(t)
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var stdout strings.Builder
	cmd := exec.CommandContext(ctx, "knight", strings.Fields("tour --full --count --board 3x333332 --origin 0")...)
	cmd.Stdout, cmd.Stderr = &stdout, terminal
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	terminal.Close() // so that reading the screen ends when knight does

	shown := bufio.NewReader(screen)
	shown.ReadString('\r')
	progress, _ := shown.ReadString('\r')
	for strings.HasPrefix(progress, "knight: counting: 0 of") { // the sweep has not begun
		progress, _ = shown.ReadString('\r')
	}
	if !regexp.MustCompile(`^knight: counting: \d+ of 999996 squares are swept *\r$`).MatchString(progress) {
		t.Errorf("the progress is %q", progress)
	}
	cmd.Process.Signal(os.Interrupt)
	rest, _ := io.ReadAll(shown)
	cmd.Wait()
	if !strings.HasSuffix(string(rest), "  \rknight: the count was interrupted\r\n") {
		t.Errorf("after Ctrl-C the screen shows %q", rest)
	}
	if cmd.ProcessState.ExitCode() != 1 || stdout.Len() > 0 {
		t.Errorf("%v, output %q", cmd.ProcessState, &stdout)
	}
}
