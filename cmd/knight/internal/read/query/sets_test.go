package query

import (
	"io"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/table/grid"
)

func setsTranscript(in io.Reader) string {
	var events []string
	add := func(event string) { events = append(events, event) }
	r := Reader{Notation: chess, BadLine: func(err error) { add(err.Error()) }}
	if err := r.Sets(&source.Source{Name: "in", In: in, Note: add}, func(set []grid.Point) error { add("[" + chess.Format(set...) + "]"); return nil }); err != nil {
		add("stop: " + err.Error())
	}
	return joinEvents(events)
}

func TestSets(t *testing.T) {
	for _, c := range []struct{ in, want string }{
		{"", ""},
		{"E4\r\n\r\n\"c5\",a1-b3 a1 # twice\ra1h8", "[e4] | [c5 a1 b3] | [a1 h8]"},
		{"from,to\ne4,e2,a1", `in:1: note: skipped the title "from,to" | [e4 e2 a1]`},
		{"notes", `in:1: note: skipped the title "notes" | stop: in: no sets of squares found`},
		{"2 a1 b3\na1 a9\nhello\nh8", `in:1: "2"` + notSquare + ` | in:2: "a9"` + notSquare + ` | in:3: "hello"` + notSquare + " | [h8]"},
		{"a1 b3 \x00", "stop: in:1: " + hasNUL},
		{"a1\nb3\n\x00", "[a1] | [b3] | stop: in:3: " + hasNUL},
		{"Nf3\na1 -> b3 to c5 - d7", "[f3] | [a1 b3 c5 d7]"},
		{"1a 8h\n#N/A", `in:1: "1a"` + notSquare + ` | in:2: "#N/A"` + notSquare},
		{"a1\nb3", "[a1] | [b3] | stop: in: each line holds one square, so each was a set of its own; the squares of one set go on one line"},
	} {
		if got := setsTranscript(strings.NewReader(c.in)); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.in, got, c.want)
		}
	}
}
