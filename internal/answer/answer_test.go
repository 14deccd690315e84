package answer

import (
	"errors"
	"strings"
	"testing"

	"github.com/knight/knight/internal/batch"
	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/fen"
	"github.com/knight/knight/internal/notation"
	"github.com/knight/knight/table/grid"
)

// An empty position is searched, and its lines are appended. The empty board is
// looked up, and its lines are patched.
func TestBothWritersAgree(t *testing.T) {
	for _, format := range []Format{Text, Number, JSON} {
		var outputs [2]strings.Builder
		for i, b := range []*board.Board{{Notation: notation.Chess()}, {Notation: notation.Chess(), Position: &fen.Position{}}} {
			w := NewWriter(&outputs[i], b, format)
			for pair := range 2 * 4096 {
				from, to := b.Point(pair/64%64), b.Point(pair%64)
				w.Answer(from, to)
				w.AnswerBatch([]batch.Query{batch.NewQuery(to, from)})
			}
			if err := w.Flush(); err != nil || w.NoRoutes != 0 {
				t.Fatal(err, w.NoRoutes)
			}
		}
		if got := outputs[1].String(); got != outputs[0].String() || strings.Count(got, "\n") != 4*4096 {
			t.Errorf("the lines differ: %.80q and %.80q", got, outputs[0].String())
		}
	}
}

// failsOnce takes everything but the first write.
type failsOnce struct{ writes int }

func (f *failsOnce) Write(p []byte) (int, error) {
	if f.writes++; f.writes == 1 {
		return 0, errors.New("disk full")
	}
	return len(p), nil
}

func TestFailedWriteIsRemembered(t *testing.T) {
	for _, avoid := range [][]int{nil, {9}} {
		out := &failsOnce{}
		w := NewWriter(out, &board.Board{Notation: notation.Chess(), Avoid: avoid}, Text)
		for range 50_000 {
			w.Answer(grid.Point{}, grid.Point{})
		}
		if first, second := w.Flush(), w.Flush(); first == nil || second == nil || out.writes != 1 {
			t.Errorf("avoid %v: error %v after %d writes", avoid, second, out.writes)
		}
	}
}
