package console

import (
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe lets a pipe hold a whole buffer of answers, so that knight and its
// reader work side by side. If out is no pipe, or may not grow, nothing changes.
func widenPipe(out io.Writer) {
	const size = 1 << 20 // the most that Linux grants by default
	if f, ok := out.(*os.File); ok {
		if now, err := unix.FcntlInt(f.Fd(), unix.F_GETPIPE_SZ, 0); err == nil && now < size {
			unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, size)
		}
	}
}
