package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// onTerminal returns the first line that a call shows on a pseudo-terminal.
func onTerminal(t *testing.T, call string) string {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("needs a pseudo-terminal:", err)
	}
	defer screen.Close()
	number, err := unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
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
