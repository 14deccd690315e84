package answer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

// On the empty board distances are patched in. In an empty position they are
// searched, and their lines kept, as are those of all routes and counts.
func TestChessboardAgainstPrintf(t *testing.T) {
	for _, c := range []struct {
		format   Format
		question Question
		printf   string
	}{
		{Text, Distance, "To get from %[1]v to %[2]v takes %[3]d knight moves.\n"},
		{JSON, Distance, `{"from":"%[1]v","to":"%[2]v","moves":%[3]d}` + "\n"},
		{Number, Distance, "%[3]d\n"},
		{Number, Route, "%[3]d\n"},
		{Text, Route, "%[4]s\n"},
		{JSON, Route, `{"from":"%[1]v","to":"%[2]v","moves":%[3]d,"route":["%[5]s"]}` + "\n"},
		{Text, Count, "%[6]d\n"},
		{JSON, Count, `{"from":"%[1]v","to":"%[2]v","moves":%[3]d,"count":%[6]d}` + "\n"},
	} {
		var lines [4096]string
		for pair := range lines {
			from, to := table.Square(pair/64), table.Square(pair%64)
			path := strings.Trim(fmt.Sprint(table.Path(from, to)), "[]")
			lines[pair] = fmt.Sprintf(c.printf, from, to, table.Distance(from, to), path, strings.ReplaceAll(path, " ", `","`), table.CountPaths(from, to))
		}
		for _, b := range []*scene.Scene{{Notation: notation.Chess()}, {Notation: notation.Chess(), Position: &fen.Position{}}} {
			var got, want strings.Builder
			w := NewWriter(bufio.NewWriter(&got), b, c.format, c.question)
			random := rand.New(rand.NewPCG(1, 1))
			for pair := 0; pair < 10*4096; { // enough to fill a buffer and use it again
				queries := make([]batch.Query, random.IntN(12))
				for i := range queries {
					queries[i] = batch.NewQuery(b.Size.Point(pair/64%64), b.Size.Point(pair%64))
					want.WriteString(lines[pair%4096])
					pair++
				}
				if len(queries) == 1 {
					w.Answer(queries[0].Points())
				} else {
					w.AnswerBatch(queries)
				}
			}
			if err := w.Flush(); err != nil || w.NoRoutes != 0 || got.String() != want.String() {
				t.Errorf("%q, position %v: the answers differ from Printf's (error %v)", c.printf, b.Position != nil, err)
			}
		}
	}
}

func TestPairsGetTheAnswersOfSingleQueries(t *testing.T) {
	for _, c := range []struct {
		side     int
		question Question
	}{{8, Distance}, {8, Route}, {3, Distance}, {3, Route}, {20, Distance}} {
		s := &scene.Scene{Notation: notation.Notation{Size: rect.Rect{Width: c.side, Height: c.side}}}
		var got, want strings.Builder
		together, singly := NewWriter(bufio.NewWriter(&got), s, Text, c.question), NewWriter(bufio.NewWriter(&want), s, Text, c.question)
		pairs := make([]batch.Pair, batch.MaxRows)
		for i := range pairs {
			pairs[i] = batch.Pair{i % c.side, i / 3 % c.side, i / 7 % c.side, i / 31 % c.side}
			singly.Answer(pairs[i].Points())
		}
		n, err := together.AnswerPairs(pairs)
		together.Flush()
		singly.Flush()
		if n != len(pairs) || err != nil || got.String() != want.String() || together.NoRoutes != singly.NoRoutes {
			t.Errorf("%+v: %d answers, %d without a route, error %v", c, n, together.NoRoutes, err)
		}
	}
}

func TestPairsStopAtARouteThatIsTooLong(t *testing.T) {
	w := NewWriter(bufio.NewWriter(io.Discard), &scene.Scene{Notation: notation.Notation{Coordinates: true}}, Text, Route)
	if n, err := w.AnswerPairs([]batch.Pair{{0, 0, 1, 2}, {0, 0, 1e8, 0}, {}}); n != 1 || err == nil {
		t.Errorf("got %d answers, error %v", n, err)
	}
}

func TestKeptLineCountsEachMissingRoute(t *testing.T) {
	b := &scene.Scene{Notation: notation.Chess(), Position: &fen.Position{Pieces: [64]fen.Piece{1: 'K'}}}
	w := NewWriter(bufio.NewWriter(io.Discard), b, Text, Route)
	for range 3 {
		w.Answer(b.Size.Point(0), b.Size.Point(1))
		w.Answer(b.Size.Point(0), b.Size.Point(2))
	}
	if w.NoRoutes != 3 {
		t.Errorf("%d queries had no route, want 3", w.NoRoutes)
	}
}

func TestOnlyASlowBatchWritesAsItGoes(t *testing.T) {
	n := notation.Notation{Size: rect.Rect{Width: 40, Height: 40}, Coordinates: true}
	for _, c := range []struct {
		blocked  []grid.Point
		question Question
		writes   bool
	}{{nil, Distance, false}, {nil, Count, true}, {[]grid.Point{{X: 9}}, Distance, true}} {
		var got strings.Builder
		w := NewWriter(bufio.NewWriter(&got), &scene.Scene{Notation: n, Blocked: n.Size.Mask(c.blocked)}, Text, c.question)
		w.flushed = time.Now().Add(time.Hour)
		w.Answer(grid.Point{}, grid.Point{})
		early := got.Len() > 0
		w.flushed = time.Now().Add(-time.Second / 5)
		w.Answer(grid.Point{}, grid.Point{})
		if late := got.Len() > 0; early || late != c.writes {
			t.Errorf("%+v: wrote at once: %t; after a fifth of a second: %t", c, early, late)
		}
	}
}

func TestPatchedBufferFitsItsUse(t *testing.T) {
	p := newPatcher(io.Discard, Text)
	if p.answer(make([]batch.Query, 1)); cap(p.buffer) > 2*len(textLine) {
		t.Errorf("one query takes a buffer of %d bytes", cap(p.buffer))
	}
	for range 100 {
		p.answer(make([]batch.Query, 1000))
	}
	if len(p.buffer) > maxPatched {
		t.Errorf("the buffer has grown to %d bytes", len(p.buffer))
	}
}

// commas counts the commas that are written to it.
type commas int

func (c *commas) Write(p []byte) (int, error) {
	for _, b := range p {
		if b == ',' {
			*c++
		}
	}
	return len(p), nil
}

func TestLongestRouteStreams(t *testing.T) {
	const moves = 1_000_000
	for format, want := range map[Format]commas{Text: moves + 1, JSON: 2*moves + 1 + 5} {
		var got commas
		w := NewWriter(bufio.NewWriter(&got), &scene.Scene{Notation: notation.Notation{Coordinates: true}}, format, Route)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := errors.Join(w.Answer(grid.Point{}, grid.Point{X: 2 * moves, Y: moves}), w.Flush())
		runtime.ReadMemStats(&after)
		if bytes := after.TotalAlloc - before.TotalAlloc; err != nil || got != want || bytes > 1<<20 {
			t.Errorf("%s: error %v, %d commas for %d, %d bytes allocated", format, err, got, want, bytes)
		}
		if w.Answer(grid.Point{}, grid.Point{X: 2*moves + 2, Y: moves + 1}) == nil {
			t.Errorf("%s: a route of one move more is printed", format)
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
	for _, question := range []Question{Distance, Route} {
		out := &failsOnce{}
		w := NewWriter(bufio.NewWriter(out), &scene.Scene{Notation: notation.Chess()}, Text, question)
		for range 50_000 {
			w.Answer(grid.Point{}, grid.Point{})
		}
		if first, second := w.Flush(), w.Flush(); first == nil || second == nil || out.writes != 1 {
			t.Errorf("question %d: error %v after %d writes", question, second, out.writes)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestSlowBatchReportsAFailedWrite(t *testing.T) {
	s := &scene.Scene{Notation: notation.Notation{Size: rect.Rect{Width: 9, Height: 9}}}
	w := NewWriter(bufio.NewWriter(fullDisk{}), s, Text, Route)
	for range 2 {
		if err := w.Answer(grid.Point{}, grid.Point{X: 1}); err != io.ErrShortWrite {
			t.Errorf("got %v", err)
		}
	}
}
