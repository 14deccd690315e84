package input

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

// chopped gives its input in pieces of random size.
type chopped struct {
	in     io.Reader
	random *rand.Rand
}

func (c chopped) Read(p []byte) (int, error) {
	return c.in.Read(p[:min(len(p), 1+c.random.IntN(1<<c.random.IntN(9)))])
}

// FuzzReader holds that neither the fast path nor the size of the reads changes the result.
func FuzzReader(f *testing.F) {
	for _, text := range samples(f) {
		f.Add([]byte(strings.Repeat(text, 3)), uint64(1), true)
	}
	for i, c := range cases {
		f.Add([]byte(c.in), uint64(i), i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text []byte, seed uint64, keepGoing bool) {
		cuts := map[string]func() io.Reader{
			"whole":   func() io.Reader { return bytes.NewReader(text) },
			"by byte": func() io.Reader { return iotest.DataErrReader(iotest.OneByteReader(bytes.NewReader(text))) },
			"chopped": func() io.Reader { return chopped{bytes.NewReader(text), rand.New(rand.NewPCG(seed, 0))} },
		}
		want, wantSets := transcript(bytes.NewReader(text), keepGoing, false), setsTranscript(bytes.NewReader(text))
		for name, in := range cuts {
			if got := transcript(in(), keepGoing, true); got != want {
				t.Errorf("queries, %s:\n got %s\nwant %s", name, got, want)
			}
			if got := setsTranscript(in()); got != wantSets {
				t.Errorf("sets, %s:\n got %s\nwant %s", name, got, wantSets)
			}
		}
	})
}

// TestFastPathSeesEveryByte puts each value in each byte of some clean lines.
func TestFastPathSeesEveryByte(t *testing.T) {
	for _, line := range []string{"a1 h8\n", "h8,a1\r\n", "a8-h1 \n", "h1\ta8 \r\n"} {
		clean := strings.Repeat(line, 14)
		for at := len(line); at < 5*len(line); at++ {
			for value := range 256 {
				text := []byte(clean)
				text[at] = byte(value)
				got, want := transcript(bytes.NewReader(text), true, true), transcript(bytes.NewReader(text), true, false)
				if got != want {
					t.Fatalf("%q:\n got %s\nwant %s", text, got, want)
				}
			}
		}
	}
}

func TestCleanLinesTakeTheFastPath(t *testing.T) {
	for _, line := range []string{"e2 e4\n", "e2 e4\r\n", "e2 e4 \n", "e2,e4 \r\n"} {
		calls, queries := 0, 0
		err := Reader{In: strings.NewReader(strings.Repeat(line, 50_000))}.Queries(func(batch []Query) {
			calls, queries = calls+1, queries+len(batch)
		})
		if err != nil || queries != 50_000 || calls > 100 {
			t.Errorf("%q: %d queries in %d batches, error %v", line, queries, calls, err)
		}
	}
}
