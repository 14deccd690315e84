package answer

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/knight/knight/internal/input"
	"github.com/knight/knight/table"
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
			batch := make([]input.Query, random.IntN(12))
			for i := range batch {
				from, to := table.Square(pair/64%64), table.Square(pair%64)
				batch[i] = input.NewQuery(from, to)
				fmt.Fprintf(&want, f.printf, from, to, table.Distance(from, to))
				pair++
			}
			w.Answer(batch)
		}
		if err := w.Flush(); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("%s: the answers differ from Printf's (error %v)", f.name, err)
		}
	}
}

func TestBufferFitsItsUse(t *testing.T) {
	w := NewWriter(&sink{}, Text)
	w.Answer(make([]input.Query, 1))
	if cap(w.buffer) > 2*len(textLine) {
		t.Errorf("one query takes a buffer of %d bytes", cap(w.buffer))
	}
	for range 100 {
		w.Answer(make([]input.Query, 1000))
	}
	if len(w.buffer) > maxBuffer {
		t.Errorf("the buffer has grown to %d bytes", len(w.buffer))
	}
}

// sink copies what it is given, as a pipe does, and counts it.
type sink struct {
	space [maxBuffer]byte
	bytes int
}

func (s *sink) Write(p []byte) (int, error) {
	s.bytes += copy(s.space[:], p)
	return len(p), nil
}

// BenchmarkBatch times reading and answering a million queries in memory, turn
// and turn about with copying as many bytes in and out, and reports the ratio.
func BenchmarkBatch(b *testing.B) {
	for _, f := range formats {
		b.Run(f.name, func(b *testing.B) { batch(b, "%v %v\n", f.format) })
	}
	b.Run("text-general-path", func(b *testing.B) { batch(b, "%v -> %v\n", Text) })
}

func batch(b *testing.B, line string, format Format) {
	const queries = 1_000_000
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for range queries {
		fmt.Fprintf(&text, line, table.Square(random.IntN(64)), table.Square(random.IntN(64)))
	}
	var ours, copying time.Duration
	out, piece := &sink{}, make([]byte, 64<<10)
	for b.Loop() {
		start := time.Now()
		w := NewWriter(out, format)
		out.bytes = 0
		if err := (input.Reader{In: strings.NewReader(text.String())}).Queries(w.Answer); err != nil || w.Flush() != nil {
			b.Fatal(err)
		}
		ours += time.Since(start)

		start = time.Now()
		for in := strings.NewReader(text.String()); in.Len() > 0; {
			in.Read(piece)
		}
		for left := out.bytes; left > 0; left -= len(w.buffer) {
			out.Write(w.buffer[:min(left, len(w.buffer))])
		}
		copying += time.Since(start)
	}
	b.ReportMetric(float64(ours)/float64(b.N)/queries, "ns/op")
	b.ReportMetric(float64(ours)/float64(copying), "x-copy")
}
