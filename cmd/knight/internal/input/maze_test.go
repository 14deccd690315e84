package input

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
)

// mazeTranscript returns the notes, and then the error or the maze, drawn again with / after each row.
func mazeTranscript(in io.Reader) string {
	var events []string
	r := Reader{Notation: endless, Note: func(note string) { events = append(events, note) }}
	m, err := r.Maze("in", in)
	if err != nil {
		return joinEvents(append(events, "stop: "+err.Error()))
	}
	cells := bytes.Repeat([]byte("."), m.Size.Squares())
	for _, p := range m.Size.Points(m.Blocked) {
		cells[m.Size.Index(p)] = '#'
	}
	for _, p := range m.Targets {
		cells[m.Size.Index(p)] = '*'
	}
	if m.Knight != nil {
		cells[m.Size.Index(*m.Knight)] = 'N'
	}
	var rows strings.Builder
	for y := range m.Size.Height {
		fmt.Fprintf(&rows, "%s/", cells[y*m.Size.Width:][:m.Size.Width])
	}
	return joinEvents(append(events, rows.String()))
}

const smallMaze = "N.#/.**/"

var mazes = map[string]string{
	"N.#\n.**\n":                               smallMaze,
	"k.X\r\n\r\n.Te":                           smallMaze,
	"3 2\rS . x\r. t E\r\x1a":                  smallMaze,
	"\ufeff2,3,\nN,.,#\n,,\n.,*,*\n":           smallMaze,
	`;"N";".";"#";` + "\n" + `;".";"*";"*";`:   smallMaze,
	"\tN\t.\t#\u2028\t.\t*\t*\f":               smallMaze,
	"\tN.#\n.**":                               smallMaze,
	inUTF16("\ufeffN\t.\t#\r\n.\t*\t*", false): smallMaze,
	"Level 1\n\n2 3\nsep=,\nN.#\n.**":          title(1, "Level 1") + title(4, "sep=,") + smallMaze,
	"1 2 3\nN.#\n.**":                          title(1, "1 2 3") + smallMaze,
	"2\n##\n#.":                                "##/#./",
	"x*\n..":                                   "#*/../",
	"N.#\n.o*":                                 `stop: in:2: "o" is no cell`,
	"N.#\n.**\n3 2":                            `stop: in:3: "3" is no cell`,
	"# my maze\nN.#":                           `stop: in:1: "m" is no cell`,
	"N.#\n…":                                   `stop: in:2: "\u2026" is no cell`,
	"N,.,#\n.,,*":                              "stop: in:2: the row has an empty cell",
	"N\t\"\"\t.":                               "stop: in:1: the row has an empty cell",
	"N,.,\n,.,*":                               "stop: in:2: the row has an empty cell",
	"N.#\n\n.*":                                "stop: in:3: the row has 2 cells, and the first row, on line 1, has 3",
	"N.#\n.*K":                                 "stop: in:2: a second knight",
	"S.s":                                      "stop: in:1: a second knight",
	"3\nN.#\n.**":                              "stop: in:1: the size on this line disagrees",
	"3 2\n2 3\n99999999999999999999 2\nN.#\n..#": "stop: in:3: the size on this line disagrees",
	"":                               "stop: in:1: the maze has no dot",
	"0100\n0010":                     "stop: in:1: the maze has no dot",
	"\nN #\n# *":                     "stop: in:2: the maze has no dot",
	"N.#\n.\x00*":                    "stop: in:2: " + hasNUL,
	strings.Repeat(".", 1e6) + "\n.": "stop: in:2: a maze may have at most 1,000,000 cells",
}

func TestMazes(t *testing.T) {
	for in, want := range mazes {
		got := mazeTranscript(strings.NewReader(in))
		if got != want && !(strings.HasPrefix(want, "stop: ") && strings.HasPrefix(got, want)) {
			t.Errorf("%.80q:\n got %s\nwant %s", in, got, want)
		}
	}
}

func TestEndlessMazeIsRefused(t *testing.T) {
	for then, want := range map[repeated]string{'.': "1,000,000 cells", ' ': "16 MB", '\n': "16 MB", 'a': "16 MB", 0: "NUL"} {
		if got := mazeTranscript(then); !strings.Contains(got, want) {
			t.Errorf("%q for ever: %s", then, got)
		}
	}
}

// FuzzMaze holds that the size of the reads changes nothing, and that a plain drawing is
// accepted exactly if a second method accepts it, cell for cell.
func FuzzMaze(f *testing.F) {
	for in := range mazes {
		f.Add(in[:min(len(in), 100)])
	}
	isPlain := regexp.MustCompile(`^[.#N*\n]*$`)
	f.Fuzz(func(t *testing.T, in string) {
		got := mazeTranscript(strings.NewReader(in))
		if byByte := mazeTranscript(iotest.OneByteReader(strings.NewReader(in))); byByte != got {
			t.Fatalf("%q: got %s, but a byte at a time %s", in, got, byByte)
		}
		if !isPlain.MatchString(in) {
			return
		}
		rows := strings.Fields(in)
		isGood := strings.Contains(in, ".") && strings.Count(in, "N") <= 1
		for _, row := range rows {
			isGood = isGood && len(row) == len(rows[0])
		}
		if (got == strings.Join(rows, "/")+"/") != isGood || strings.HasPrefix(got, "stop: ") == isGood {
			t.Fatalf("%q: got %s", in, got)
		}
	})
}
