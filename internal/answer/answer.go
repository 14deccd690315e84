// Package answer writes one line for each distance query, on any board.
package answer

import (
	"bufio"
	"io"
	"strconv"

	"github.com/knight/knight/internal/batch"
	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A Format is a kind of line.
type Format struct {
	fixed  batch.Format // the same line, for names on the empty chessboard
	append func(line []byte, b *board.Board, from, to grid.Point, moves int) []byte
}

// The formats.
var (
	Text   = Format{batch.Text, appendText}
	Number = Format{batch.Number, appendNumber}
	JSON   = Format{batch.JSON, appendJSON}
)

func appendText(line []byte, b *board.Board, from, to grid.Point, moves int) []byte {
	if moves == route.None {
		line = b.Append(append(line, "There is no way to get from "...), from)
		return append(b.Append(append(line, " to "...), to), ".\n"...)
	}
	line = b.Append(append(line, "To get from "...), from)
	line = b.Append(append(line, " to "...), to)
	return append(appendInt(append(line, " takes "...), moves), " knight moves.\n"...)
}

func appendNumber(line []byte, _ *board.Board, _, _ grid.Point, moves int) []byte {
	return append(appendInt(line, moves), '\n') // route.None is -1
}

func appendJSON(line []byte, b *board.Board, from, to grid.Point, moves int) []byte {
	line = b.AppendJSON(append(line, `{"from":`...), from)
	line = b.AppendJSON(append(line, `,"to":`...), to)
	if moves == route.None {
		return append(line, `,"moves":null}`+"\n"...)
	}
	return append(appendInt(append(line, `,"moves":`...), moves), "}\n"...)
}

func appendInt(line []byte, n int) []byte {
	if uint(n) < 10 {
		return append(line, '0'+byte(n))
	}
	return strconv.AppendInt(line, int64(n), 10)
}

// A Writer buffers answers. After a failed write it drops them, and Flush
// returns the error.
type Writer struct {
	NoRoutes int // how many queries had no route

	board  *board.Board
	format Format
	fixed  *batch.Writer // for names on the empty chessboard
	lines  *bufio.Writer // for any other board
}

// NewWriter returns a Writer to out.
func NewWriter(out io.Writer, b *board.Board, format Format) *Writer {
	if b.IsChessboard() && b.IsEmpty() && !b.Coordinates {
		return &Writer{board: b, fixed: batch.NewWriter(out, format.fixed)}
	}
	return &Writer{board: b, format: format, lines: bufio.NewWriterSize(out, 256<<10)}
}

// Answer adds the answer to one query.
func (w *Writer) Answer(from, to grid.Point) {
	if w.fixed != nil {
		w.fixed.AnswerOne(batch.NewQuery(from, to))
		return
	}
	const longestLine = 256
	if w.lines.Available() < longestLine {
		w.lines.Flush() // so that appending never allocates
	}
	moves := w.board.Distance(from, to)
	if moves == route.None {
		w.NoRoutes++
	}
	w.lines.Write(w.format.append(w.lines.AvailableBuffer(), w.board, from, to, moves))
}

// AnswerBatch adds the answers to queries on the chessboard.
func (w *Writer) AnswerBatch(queries []batch.Query) {
	if w.fixed != nil {
		w.fixed.Answer(queries)
		return
	}
	for _, q := range queries {
		w.Answer(q.Points())
	}
}

// Flush writes the pending answers.
func (w *Writer) Flush() error {
	if w.fixed != nil {
		return w.fixed.Flush()
	}
	return w.lines.Flush()
}
