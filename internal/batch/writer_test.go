package batch

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

var formats = []struct {
	name   string
	format Format
	printf string
}{
	{"text", Text, "To get from %v to %v takes %d knight moves.\n"},
	{"json", JSON, `{"from":"%v","to":"%v","moves":%d}` + "\n"},
	{"number", Number, "%[3]d\n"},
}

func TestAgainstPrintf(t *testing.T) {
	for _, f := range formats {
		var got, want bytes.Buffer
		w := NewWriter(&got, f.format)
		random := rand.New(rand.NewPCG(1, 1))
		for pair := 0; pair < 10*4096; { // enough to fill the buffer and use it again
			batch := make([]Query, random.IntN(12))
			for i := range batch {
				from, to := table.Square(pair/64%64), table.Square(pair%64)
				batch[i] = NewQuery(grid.Point{X: from.File(), Y: from.Rank()}, grid.Point{X: to.File(), Y: to.Rank()})
				fmt.Fprintf(&want, f.printf, from, to, table.Distance(from, to))
				pair++
			}
			if len(batch) == 1 {
				w.AnswerOne(batch[0])
			} else {
				w.Answer(batch)
			}
		}
		if err := w.Flush(); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("%s: the answers differ from Printf's (error %v)", f.name, err)
		}
	}
}

func TestBufferFitsItsUse(t *testing.T) {
	w := NewWriter(io.Discard, Text)
	w.Answer(make([]Query, 1))
	if cap(w.buffer) > 2*len(textLine) {
		t.Errorf("one query takes a buffer of %d bytes", cap(w.buffer))
	}
	for range 100 {
		w.Answer(make([]Query, 1000))
	}
	if len(w.buffer) > maxBuffer {
		t.Errorf("the buffer has grown to %d bytes", len(w.buffer))
	}
}
