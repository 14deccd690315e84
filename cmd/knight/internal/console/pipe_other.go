//go:build !linux

package console

import "io"

func widenPipe(io.Writer) {}
