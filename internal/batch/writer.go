package batch

import (
	"io"
)

// maxBuffer holds the answers to one full read of clean lines.
const maxBuffer = 512 << 10

// A Writer buffers the answers for the empty chessboard. After a failed write it
// drops them, and Flush returns the error.
//
// All answers of one format are equally long and differ in at most five bytes.
// So the buffer is filled with copies of one answer, once, and a query only
// patches its own bytes in.
type Writer struct {
	out    io.Writer
	format Format
	buffer []byte // whole lines; it grows with use, so one query pays for one line
	used   int
	err    error
	one    [1]Query // spares AnswerOne an allocation
}

// NewWriter returns a Writer to out.
func NewWriter(out io.Writer, format Format) *Writer { return &Writer{out: out, format: format} }

// Answer adds the answers to queries.
func (w *Writer) Answer(queries []Query) {
	size := len(w.format.line)
	if w.used > 0 && w.used+len(queries)*size > maxBuffer {
		w.Flush()
	}
	stop := w.used + len(queries)*size
	for len(w.buffer) < stop {
		w.buffer = append(w.buffer, w.format.line...)
	}
	w.format.patch(w.buffer[w.used:stop], queries)
	w.used = stop
}

// AnswerOne is Answer for one query.
func (w *Writer) AnswerOne(q Query) {
	if stop := w.used + len(w.format.line); stop <= len(w.buffer) {
		w.format.put(w.buffer[w.used:stop], q)
		w.used = stop
		return
	}
	w.one[0] = q
	w.Answer(w.one[:])
}

// Flush writes the pending answers.
func (w *Writer) Flush() error {
	if w.used > 0 && w.err == nil {
		_, w.err = w.out.Write(w.buffer[:w.used])
	}
	w.used = 0
	return w.err
}
