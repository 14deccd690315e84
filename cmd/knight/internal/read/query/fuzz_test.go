package query

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// chopped gives its input in pieces of random size.
type chopped struct {
	in     io.Reader
	random *rand.Rand
}

func (c chopped) Read(p []byte) (int, error) {
	return c.in.Read(p[:min(len(p), 1+c.random.IntN(1<<c.random.IntN(9)))])
}

// FuzzReader holds that neither the fast path nor the size of the reads changes
// the result, line numbers included, for names or for coordinates.
func FuzzReader(f *testing.F) {
	for _, text := range samples(f) {
		f.Add([]byte(strings.Repeat(text, 3)+"bad\n"), uint64(1), true)
	}
	for i, c := range cases {
		f.Add([]byte(c.in), uint64(i), i%2 == 0)
	}
	for i, c := range coordinateCases {
		f.Add([]byte(c.in), uint64(i), true)
	}
	f.Fuzz(checkAllWays)
}

func checkAllWays(t *testing.T, text []byte, seed uint64, keepGoing bool) {
	cuts := map[string]func() io.Reader{
		"whole":   func() io.Reader { return bytes.NewReader(text) },
		"by byte": func() io.Reader { return iotest.DataErrReader(iotest.OneByteReader(bytes.NewReader(text))) },
		"chopped": func() io.Reader { return chopped{bytes.NewReader(text), rand.New(rand.NewPCG(seed, 0))} },
	}
	readAll := func(in func() io.Reader, fast bool) [3]string {
		return [3]string{call{chess, keepGoing, fast}.transcript(in()), call{endless, keepGoing, fast}.transcript(in()), setsTranscript(in())}
	}
	want := readAll(cuts["whole"], false)
	for name, in := range cuts {
		for i, got := range readAll(in, true) {
			if got != want[i] {
				t.Fatalf("%q, %s:\n got %s\nwant %s", text, name, got, want[i])
			}
		}
	}
}

// layouts holds a header and a line, in which 1 and 2 stand for the squares.
var layouts = [][2]string{
	{"", "1 2\n"}, {"", "1,2\r\n"}, {"", "1 2\r"}, {"", "1-2 \n\n"}, {"", "12\n"}, {"", "1 2 "}, {"", "1-2, "}, {"", "- N1 → 2\n"},
	{"", "1 to 2 #\r\r"}, {"", "\"1\",\"2\"\r\n"}, {"", "1 2\u2028"}, {"to,from\n", "2,1\n"}, {"n|to|from|\r", "x| 2 | 1 |\r"},
}

func randomLine(random *rand.Rand, layout string) string {
	square := func() string { return chess.Format(chess.Size.Point(random.IntN(64))) }
	return strings.NewReplacer("1", square(), "2", square()).Replace(layout)
}

// TestRunsOfLayouts gives the fast path long runs, and every kind of change between them.
func TestRunsOfLayouts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		text := ""
		for run := range 4 {
			layout := layouts[random.IntN(len(layouts))]
			if run == 0 {
				text = layout[0]
			}
			for range random.IntN(60) {
				text += randomLine(random, layout[1])
			}
			text += []string{"", "\n", "\r", "\r\n", "bad\n", "-> a1 ", "0"}[random.IntN(7)]
		}
		checkAllWays(t, []byte(text+"\nbad"), random.Uint64(), true)
	}
}

// TestFastPathSeesEveryByte puts each value in each byte of a line that follows some like it.
func TestFastPathSeesEveryByte(t *testing.T) {
	for _, layout := range layouts {
		line := strings.NewReplacer("1", "a1", "2", "H8").Replace(layout[1])
		for at := range line + line {
			for value := range 256 {
				text := []byte(layout[0] + strings.Repeat(line, 20) + "\nbad")
				text[len(layout[0])+5*len(line)+at] = byte(value)
				got, want := call{chess, true, true}.transcript(bytes.NewReader(text)), call{chess, true, false}.transcript(bytes.NewReader(text))
				if got != want {
					t.Fatalf("%q:\n got %s\nwant %s", text, got, want)
				}
			}
		}
	}
}

func TestRepeatedLayoutsTakeTheFastPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, layout := range layouts {
		text := []byte(layout[0])
		for range 10_000 {
			text = append(text, randomLine(random, layout[1])...)
		}
		checkTakesFastPath(t, chess, string(text), 10_000)
	}
}

// checkTakesFastPath holds that at most a fiftieth of so many queries need the general reader.
func checkTakesFastPath(t *testing.T, n notation.Notation, text string, queries int) {
	t.Helper()
	slow, fast := 0, 0
	h := Handler{Query: func(_, _ grid.Point) error { slow++; return nil }}
	r := Reader{Notation: n}
	err := r.Queries(quiet(strings.NewReader(text)), withFastPath(h, func(_, _ grid.Point) error { fast++; return nil }))
	if err != nil || slow+fast != queries || slow > queries/50 {
		t.Errorf("%.80q: %d queries on the fast path and %d off it, error %v", text, fast, slow, err)
	}
}
