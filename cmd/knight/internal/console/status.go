package console

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// A StatusLine shows on a terminal how far a long task has come, from its first second on.
type StatusLine struct {
	stop    chan struct{}
	stopped sync.WaitGroup
}

// ShowStatus shows the text that status returns, until Clear. It calls status from another
// goroutine, and only if standard error is a terminal.
func (c *Console) ShowStatus(status func() string) *StatusLine {
	l := &StatusLine{stop: make(chan struct{})}
	if f, ok := c.stderr.(*os.File); ok && IsTerminal(f) {
		l.stopped.Add(1)
		go l.show(f, status)
	}
	return l
}

func (l *StatusLine) show(terminal io.Writer, status func() string) {
	defer l.stopped.Done()
	shown := ""
	for wait := time.Second; ; wait = time.Second / 4 {
		select {
		case <-time.After(wait):
			shown = fmt.Sprintf("%-*s", len(shown), "knight: "+status())
			fmt.Fprint(terminal, "\r", shown)
		case <-l.stop:
			if shown != "" {
				fmt.Fprint(terminal, "\r", strings.Repeat(" ", len(shown)+len("^C")), "\r")
			}
			return
		}
	}
}

// Clear takes the line away.
func (l *StatusLine) Clear() {
	close(l.stop)
	l.stopped.Wait()
}
