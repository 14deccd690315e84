// Package answer writes knight's results as lines of text, numbers or JSON.
package answer

import (
	"bufio"
	"fmt"
	"slices"
	"time"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A Question is what a query asks about its two squares.
type Question int

// The questions.
const (
	Distance Question = iota
	Route             // the first shortest one
	Count             // of the shortest routes
)

// showEvery is how often a slow batch writes the answers that it has.
const showEvery = 100 * time.Millisecond

// A Writer buffers the answers for one board. After a failed write it drops
// them, and Flush returns the error.
type Writer struct {
	NoRoutes int // how many queries had no route

	out      *bufio.Writer
	scene    *scene.Scene
	format   Format
	question Question
	line     []byte // room to make a line in

	mayBeSlow bool      // an answer may need a search, or a long walk
	flushed   time.Time // when a slow batch last showed its answers

	patcher *patcher                   // for distances by name on the empty chessboard
	kept    *[64][64]keptLine          // for any other query on the chessboard
	queries [batch.MaxRows]batch.Query // room for the queries to either
}

// A keptLine is an answer that is made once, however often it is asked for.
type keptLine struct {
	text     string
	noRoutes int // 0 or 1
}

// NewWriter returns a Writer to out.
func NewWriter(out *bufio.Writer, s *scene.Scene, format Format, question Question) *Writer {
	if format == Number {
		question = Distance // a route's number is its length
	}
	w := &Writer{out: out, scene: s, format: format, question: question}
	w.mayBeSlow = s.Blocked != nil || question != Distance
	if question == Distance && s.UsesTable() && !s.Coordinates {
		w.patcher = newPatcher(out, format)
	}
	return w
}

// Answer adds the answer to one query. It fails for a route that is too long, or a failed write.
func (w *Writer) Answer(from, to grid.Point) error {
	if w.scene.Size.IsChessboard() {
		w.queries[0] = batch.NewQuery(from, to)
		w.AnswerBatch(w.queries[:1])
		return nil
	}
	moves := w.scene.Board(from).Distance(from, to)
	switch {
	case moves == route.None:
		w.NoRoutes++
	case moves > route.MaxMoves && w.question == Route:
		return fmt.Errorf("the route has %d moves, and at most %d are printed; --format number gives its length", moves, route.MaxMoves)
	}
	err := w.write(w.appendAnswer(w.line, from, to, moves))
	if w.mayBeSlow && time.Since(w.flushed) > showEvery {
		w.flushed = time.Now()
		return w.out.Flush()
	}
	return err
}

// AnswerPairs is Answer for up to batch.MaxRows queries. It stops at an error, and returns how
// many came before it.
func (w *Writer) AnswerPairs(pairs []batch.Pair) (int, error) {
	switch {
	case w.scene.Size.IsChessboard():
		for i := range pairs {
			w.queries[i] = batch.NewQuery(pairs[i].Points())
		}
		w.AnswerBatch(w.queries[:len(pairs)])
	case w.mayBeSlow:
		for i := range pairs {
			if err := w.Answer(pairs[i].Points()); err != nil {
				return i, err
			}
		}
	default: // distances on an empty board
		board, text := w.scene.Board(grid.Point{}), w.line
		for i := range pairs {
			from, to := pairs[i].Points()
			moves := board.Distance(from, to)
			if moves == route.None {
				w.NoRoutes++
			}
			text = w.appendAnswer(text, from, to, moves)
		}
		if err := w.write(text); err != nil {
			return 0, err
		}
	}
	return len(pairs), nil
}

// AnswerBatch adds the answers to queries on the chessboard.
func (w *Writer) AnswerBatch(queries []batch.Query) {
	if w.patcher != nil {
		w.patcher.answer(queries)
		return
	}
	if w.kept == nil {
		w.kept = new([64][64]keptLine)
	}
	for _, q := range queries {
		from, to := q.Squares()
		line := &w.kept[from][to]
		if line.text == "" {
			*line = w.makeLine(q.Points())
		}
		w.NoRoutes += line.noRoutes
		w.out.WriteString(line.text)
	}
}

func (w *Writer) makeLine(from, to grid.Point) (line keptLine) {
	moves := w.scene.Board(from).Distance(from, to)
	if moves == route.None {
		line.noRoutes = 1
	}
	w.line = w.appendAnswer(w.line[:0], from, to, moves)
	line.text = string(w.line)
	w.line = w.line[:0]
	return line
}

// AllRoutes adds a line for each shortest route, until a write fails.
func (w *Writer) AllRoutes(from, to grid.Point) {
	for squares := range w.scene.Board(from).Paths(from, to) {
		if w.write(w.appendRoute(w.line, from, to, len(squares)-1, slices.Values(squares))) != nil {
			return
		}
	}
}

// write takes text that was appended to w.line, and leaves that empty again.
func (w *Writer) write(text []byte) error {
	_, err := w.out.Write(text)
	w.line = text[:0]
	return err
}

// spill writes a line out once it has grown long, so that a route streams, and returns
// the buffer to go on with. It never writes a keptLine, which is far shorter.
func (w *Writer) spill(line []byte) []byte {
	if len(line) < 4096 {
		return line
	}
	w.write(line)
	return w.line
}

// Flush writes the pending answers.
func (w *Writer) Flush() error {
	if w.patcher != nil {
		w.patcher.flush()
	}
	return w.out.Flush()
}
