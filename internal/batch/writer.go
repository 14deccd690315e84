package batch

import "io"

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
}

// NewWriter returns a Writer to out.
func NewWriter(out io.Writer, format Format) *Writer { return &Writer{out: out, format: format} }

// Answer adds the answers to queries.
func (w *Writer) Answer(queries []Query) { w.format.patch(w.reserve(len(queries)), queries) }

// AnswerOne is Answer for one query.
func (w *Writer) AnswerOne(q Query) { w.format.put(w.reserve(1), q) }

// reserve returns the next so many lines of the buffer, to be patched.
func (w *Writer) reserve(lines int) []byte {
	size := lines * len(w.format.line)
	if w.used > 0 && w.used+size > maxBuffer {
		w.Flush()
	}
	w.used += size
	for len(w.buffer) < w.used {
		w.buffer = append(w.buffer, w.format.line...)
	}
	return w.buffer[w.used-size : w.used]
}

// Flush writes the pending answers.
func (w *Writer) Flush() error {
	if w.used > 0 && w.err == nil {
		_, w.err = w.out.Write(w.buffer[:w.used])
	}
	w.used = 0
	return w.err
}
