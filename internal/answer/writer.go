// Package answer writes the answers to distance queries.
//
// All answers of one format are equally long and differ in at most five bytes.
// So the buffer is filled with copies of one answer, once, and a query only
// patches its own bytes in.
package answer

import (
	"bytes"
	"io"

	"github.com/knight/knight/internal/input"
)

// maxBuffer holds the answers to one full read of clean lines.
const maxBuffer = 512 << 10

// A Writer buffers answers. After a failed write it drops them, and Flush
// returns the error.
type Writer struct {
	out    io.Writer
	format Format
	buffer []byte // whole lines; it grows with use, so one query pays for one line
	used   int
	err    error
}

// NewWriter returns a Writer to out.
func NewWriter(out io.Writer, format Format) *Writer { return &Writer{out: out, format: format} }

// Answer adds the answers to queries.
func (w *Writer) Answer(queries []input.Query) {
	size := len(w.format.line)
	if w.used > 0 && w.used+len(queries)*size > maxBuffer {
		w.Flush()
	}
	stop := w.used + len(queries)*size
	if stop > len(w.buffer) {
		w.buffer = append(w.buffer, bytes.Repeat([]byte(w.format.line), (stop-len(w.buffer))/size)...)
	}
	w.format.patch(w.buffer[w.used:stop], queries)
	w.used = stop
}

// Flush writes the pending answers.
func (w *Writer) Flush() error {
	if w.used > 0 && w.err == nil {
		_, w.err = w.out.Write(w.buffer[:w.used])
	}
	w.used = 0
	return w.err
}
