package maze

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/internal/readtest"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

var (
	byName   = notation.Notation{}
	fromZero = notation.Notation{Coordinates: true}
)

// readMaze returns the error, or else the maze drawn again with / after each row, and a ! for each note.
func readMaze(n notation.Notation, list string, in io.Reader) string {
	legend, err := ParseLegend(strings.Fields(list)...)
	if err != nil {
		return "legend: " + err.Error()
	}
	notes := ""
	m, err := Read(&source.Source{Name: "in", In: in, Note: func(string) { notes += "!" }}, n, legend, KeepTargets)
	if err != nil {
		return err.Error()
	}
	cells := bytes.Repeat([]byte("."), m.Size.Squares())
	for _, p := range m.Size.Points(m.Blocked) {
		cells[m.Size.Index(p)] = '#'
	}
	for _, p := range m.Targets {
		cells[m.Size.Index(p)] = '*'
	}
	for mark, p := range map[byte]*grid.Point{'N': m.Knight, 'E': m.End} {
		if p != nil {
			cells[m.Size.Index(*p)] = mark
		}
	}
	rows := slices.Collect(slices.Chunk(cells, m.Size.Width))
	if scene.DrawnOrder(n) == scene.HighestFirst {
		slices.Reverse(rows)
	}
	return string(bytes.Join(rows, []byte("/"))) + "/" + notes
}

const small = "N.#/.*E/"

var mazes = []struct{ legend, in, want string }{
	// As people save them.
	{"", "\x1b[1;31mN\x1b(B\x1b[m.#\n.*\x1b[38:5:9mE\x1b[0m\n", small},
	{"", "N.#\n\x1b.*E\n..#", `in:2: "\x1b" is no cell`},
	{"blank=free", "N,,#\n,*,E\n#", "in:3: 1 cell,"},
	{"blank=free", "#\nN,,#\n,*,E", "in:2: line 1 has 1"},
	{"blank=free", "N,,x,,\n,,,,*\n,x,,End,", `in:3: "End" is no cell`},
	{"", "N.#\n.*E\n", small},
	{"", "k.X\r\n\r\n.Te", small},
	{"", "3 2\rS . x\r. t E\r\x1a", small},
	{"", "\ufeff2,3,\nN,.,#\n.,*,E\n,,\n", small},
	{"", `;"N";".";"#";` + "\n" + `;".";"*";"E";`, small},
	{"", "\tN\t.\t#\u2028\t.\t*\tE\f", small},
	{"", "  “N.#”,\u00a0\n  ‘.*E’", small},
	{"", "\tN.#\n\t.*E", small},
	{"", "N, ., #\n., *, E", small},
	{"", "\xff\xfeN\x00.\x00#\x00\n\x00.\x00*\x00E\x00", small},
	{"", "1\nK", "N/"},
	{"", "KxT", "N#*/"},
	{"", "N\n\n.\n\n*", "N/./*/"},
	{"", "N x T\n. . .", "N#*/.../"},
	{"", "Nxx\nxxT", "N##/##*/"},
	{"", "...\nNxT\n...", ".../N#*/.../"},

	// Legends.
	{"x=free,.=blocked", "Nx.\nXte", small},
	{"♞=knight ⬛\ufe0f=blocked,·=free", "♞\ufe0f·⬛\ufe0f\n·*E", small},
	{"==free,;=blocked,ж=END", "N=;\n=*Ж", small},
	{"~=blocked", "~~~\nN.*", "###/N.*/"},
	{"x=blocked", "KxT\n...", "N#*/.../"},
	{"0=free,1=blocked", "2 2\n01\n10", ".#/#./"},
	{"0=free,1=blocked", "1 1\n1 0", "##/#./"},
	{"0=free,1=blocked", "1\n0", "./"},
	{"0=free,1=blocked,2=knight", "02\n01\n10", ".N/.#/#./"},
	{"0=free,1=blocked", "3 3\n010\n100", "in:1: disagrees"},
	{"0=free,1=blocked", "20\n10", "in:1: --legend"},
	{"", "0100\n0010", "in:1: --legend"},
	{"", "", "in:1: no maze"},
	{"", "N.#\n.\xb7*\n...", "in:2: UTF-8"},
	{"", "N.#\n.*K", "in:2: second knight"},
	{"", "E.e", "in:1: second end"},
	{"", "N.#\n.\x00*", "in:2: NUL"},

	// Blanks, empty cells and empty lines.
	{"", "N . .\n#   #", "in:2: blank="},
	{"", "N.#\n .*E", "in:2: blank="},
	{"", "N.#\n.*", "in:2: has 2 cells"},
	{"", "N,,.\n.,,*", "in:1: empty cell"},
	{"", "N,.,#\n.,*,", "in:2: empty cell"},
	{"", "N,.,#\n.,*", "in:2: has 2 cells"},
	{"", "N,.,#\n,,\n.,*,E", "in:2: empty cell"},
	{"", "N..\n\n...\n\n\n..*", "in:6: empty line"},
	{"", "N..\n\n...\n..*", "in:4: empty line"},
	{"", "```\nN..\n```\n```\n..*\n```", "in:3: fence"},
	{"blank=free", "\nN #\n\n *\n\n", "N.#/.../.*./"},
	{"blank=free", ",,\nN, ,#\n\n,*,\n,,", ".../N.#/.../.*./.../"},
	{"blank=free", "N # #\n# # *", "N.#.#/#.#.*/"},
	{"blank=blocked", "N . .\n  . *", "N../#.*/"},
	{"blank=blocked", " N .\n   . * ", "N.#/#.*/"},
	{"blank=blocked", "N,,.\n.,,*", "N#./.#*/"},
	{"blank=free", "N,,\n,*", "in:2: has 2 cells"},
	{"blank=free", "N,\n#  *", "in:1: has 4 cells"},
	{"blank=free", "\tN.\n..*", "in:1: no cell"},
	{"blank=blocked", " .o.\n..N..\n ...", "in:1: no cell"},
	{"blank=free", "Level 1\n#N    *##", "#N....*##/!"},
	{"blank=free", "Maze\n#N *", "in:1: no cell"},
	{"blank=free", "Go\n#N *", "#N.*/!"},
	{"blank=blocked", "Level\nN . .\n. . *", "N../..*/!"},
	{"blank=free", "\"N #\",\n\" *E\"", small},
	{"blank=free", "2\n2 |N \n1 | *", "N./.*/"},

	// Text above and below.
	{"", "Level 1\n\n2 3\nsep=,\nN.#\n.*E", small + "!!"},
	{"", "# my maze\n#1\n## Go on.\nN.#\n.*E\nThe end. 1 move.", small + "!!!!"},
	{"", "Level 1\nN....\n....*", "N..../....*/!"},
	{"", "Test 1\nN...\n...*", "N.../...*/!"},
	{"", "Maze,,,\nN,.,.,.\n.,.,.,*", "N.../...*/!"},
	{"", "Maze\nN . . .\n. . . *", "N.../...*/!"},
	{"", "Next test\nN.#\n.*E\nExtents", small + "!!"},
	{"", "5 5 2 7\nN.#\n.*E", small + "!"},
	{"", "KxT\n...", "in:1: title or a row"},
	{"", "N . o\n. . .", "in:1: no cell"},
	{"", "N,.,.\n.,o,.", "in:2: no cell"},
	{"", "N..\n.?.*", "in:2: no cell"},
	{"", "N..\n..* goal", "in:2: no cell"},
	{"", "N..\nand\n..*", "in:2: no cell"},
	{"", "N.#\n.*E\n3 2", "in:3: numbers below"},
	{"", "3\nN.#\n.*E", "in:1: disagrees"},
	{"", "3 2\n2 3\n99999999999999999999 2\nN.#\n..#", "in:3: disagrees"},

	// A first or last row with a typing error, and titles that are none.
	{"", ".,.,P1,*\nN,.,.,.", "in:1: no cell"},
	{"", ".;.;;P1;*\nN;.;.;.", "in:1: no cell"},
	{"", ". . P1 *\nN . . .", "in:1: no cell"},
	{"", ".... <- top\nN...", "in:1: no cell"},
	{"", "xxxx <- top\nN...", "in:1: no cell"},
	{"", "### Maze\nN..", "in:1: no cell"},
	{"", "N...\n..o", "in:2: no cell"},
	{"", "N....\n..o", "in:2: no cell"},
	{"", "N.....\n..o", "N...../!"},
	{"", "N...\n.o...o", "in:2: no cell"},
	{"", "N...\n.o...o.", "N.../!"},
	{"", "N....\n.?.?", "in:2: no cell"},
	{"", "N.....\n.?.??", "N...../!"},
	{"", "….\nN...", "in:1: no cell"},
	{"", "3 ..o\n2 N...\n1 ....", "in:1: no cell"},
	{"", "*** Maze ***\nN......", "N....../!"},
	{"0=free,1=blocked", "0110\n01o", "in:2: no cell"},
	{"blank=free", "N,,x,,\n,x,,End,", "in:2: no cell"},
	{"blank=free", "Maze,,\nN,,", "in:1: no cell"},
	{"blank=free", "Level 1,,\nN,,", "N../!"},
	{"blank=free", "#,,<- top\nN,,", "in:1: no cell"},
	{"blank=free", "      A title of many words\nN  #", "N..#/!"},
	{"", "```...#\nN...\n```", "in:1: fence"},
	{"", "```xxxx\nN...\n```", "in:1: fence"},
	{"x=blocked", "```text\nN...\n```\n~~~Python\n```txt", "N.../"},
	{"o=free", "Text\nN...", "in:1: title or a row"},
	{"o=free", "Text\nN.*", "N.*/!"},
	{"t=target", "Text\nN...", "*E#*/N.../"},
	{"", "Maze 5x5\nN.#\n.*E", "in:1: 5x5"},
	{"", "Maze 2x3\nN.#\n.*E\nIt is 3 by 2.", small + "!!"},
	{"blank=free", "[\n  \"N  \",\n  '  #'\n]", "N../..#/!!"},
	{"blank=free", `"N",,"#"`, "N.#/"},
	{"", "♘.#\n.*E", small},
	{"", "♞.#\n.*E", small},

	// Labels.
	{"", "  A B C\n2 N . # 2\n1 . * E 1\n  a b c", small},
	{"", "2|N.#|\n1|.*E|\n  abc", small},
	{"", "N.# 2\n.*E 1", small},
	{"", ",a,b,c\n2,N,.,#\n1,.,*,E", small},
	{"", "10 N\n 9 .\n 8 .\n 7 .\n 6 .\n 5 .\n 4 .\n 3 .\n 2 .\n01 *", "N/././././././././*/"},
	{"blank=free", ",a,b,c\n3,,,\n2,N,,#\n1,,*,E", ".../" + small},
	{"blank=free", "2 | N #\n1 |  *E", small},
	{"blank=free", "2|N #\n1| *E", small},
	{"blank=free", "2   N\n1   *", "in:1: labels"},
	{"blank=free", "N  2\n * 1", "in:1: labels"},
	{"", "2 N.# 1\n1 .*E 2", "in:1: label must be 2"},
	{"", "3 N.#\n  ...\n1 .*E", "in:2: blank="},
	{"", "  ...\n2 N.#\n1 .*E", "in:1: no label"},
	{"", "3 N.#\n...\n.*E", "in:1: has a label"},
	{"", "3 N?#\n2 ...\n1 .*E", "in:1: no cell"},
	{"", "N . #\n. * E\ncba", "in:3: labels"},
	{"", "N.#\n.*E\na b", "in:3: labels"},
	{"", "1 2 3\nN.#\n.*E", "in:1: labels"},
}

func TestMazes(t *testing.T) {
	for _, c := range mazes {
		t.Run(fmt.Sprintf("%.40q", c.in), func(t *testing.T) {
			got := readMaze(byName, c.legend, strings.NewReader(c.in))
			if !readtest.Matches(got, c.want) {
				t.Errorf("%q under %q:\n got %s\nwant %s", c.in, c.legend, got, c.want)
			}
		})
	}
}

func TestLabelsInCoordinates(t *testing.T) {
	fromOne := notation.Notation{Coordinates: true, Origin: 1}
	const in = "  0 1 2\n0 N . #\n1 . * E\n  012"
	if got := readMaze(fromZero, "", strings.NewReader(in)); got != small {
		t.Errorf("from 0: %s", got)
	}
	if got := readMaze(fromOne, "", strings.NewReader(in)); !strings.Contains(got, "labels") {
		t.Errorf("from 1: %s", got)
	}
}

func TestBadLegends(t *testing.T) {
	for list, want := range map[string]string{
		"x": "form", ",=free": "form", "x=": "no meaning", "xy=free": "one printable", "\a=free": "one printable",
		"é=free É=free": "twice", "blank=free,blank=free": "twice", "blank=knight": "free or blocked",
	} {
		if got := readMaze(byName, list, nil); !strings.HasPrefix(got, "legend: ") || !strings.Contains(got, want) {
			t.Errorf("%q: got %s", list, got)
		}
	}
}

// repeated is an endless input.
type repeated string

func (r repeated) Read(p []byte) (int, error) { return copy(p, strings.Repeat(string(r), 4096)), nil }

func TestLimitsOfAMaze(t *testing.T) {
	for in, want := range map[io.Reader]string{
		repeated("."): "16 MB", repeated("\n"): "16 MB", repeated("\x00"): "NUL",
		strings.NewReader(strings.Repeat(".", 1e6) + "\n" + strings.Repeat(".", 1e6)): "in:2: a maze may have at most 1,000,000 cells",
		strings.NewReader(strings.Repeat(".", 4e6)):                                   "in:1: a maze may have at most 1,000,000 cells",
		strings.NewReader(strings.Repeat("a\n", 1e6)):                                 "in:100001: there may be at most 100,000 lines",
		strings.NewReader(strings.Repeat("a", 5e6)):                                   "in:1: there may be at most",
		strings.NewReader(strings.Repeat(". ", 1e6)):                                  "../",
	} {
		if got := readMaze(fromZero, "", in); !strings.Contains(got, want) {
			t.Errorf("got %.80s, want %s", got, want)
		}
	}
	shortRows := strings.NewReader(strings.Repeat(".", 2000) + strings.Repeat("\n.", 600)) // which are filled up
	if got := readMaze(fromZero, "blank=free", shortRows); !strings.Contains(got, "at most 1,000,000 cells") {
		t.Errorf("got %.80s", got)
	}
}

// FuzzMaze holds that no input and no legend makes a panic, and that a plain drawing is read
// exactly if a second method accepts it, cell for cell, in any other legend too.
func FuzzMaze(f *testing.F) {
	for i, c := range mazes {
		f.Add(c.in, c.legend, uint64(i))
	}
	isPlain := regexp.MustCompile(`^([.#N*]+\n)*[.#N*]*$`)
	f.Fuzz(func(t *testing.T, in, legend string, seed uint64) {
		readMaze(byName, legend, strings.NewReader(in))
		if !isPlain.MatchString(in) {
			return
		}
		rows := strings.Fields(in)
		isGood := len(rows) > 0 && strings.Count(in, "N") <= 1
		for _, row := range rows {
			isGood = isGood && len(row) == len(rows[0])
		}
		c := strings.Split("0 @ █ x N * . # ; = | o", " ")
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(c), func(i, j int) { c[i], c[j] = c[j], c[i] })
		for list, text := range map[string]string{
			"": in,
			c[0] + "=free," + c[1] + "=blocked," + c[2] + "=knight," + c[3] + "=target": strings.NewReplacer(".", c[0], "#", c[1], "N", c[2], "*", c[3]).Replace(in),
		} {
			got := readMaze(fromZero, list, strings.NewReader(text))
			if (got == strings.Join(rows, "/")+"/") != isGood || strings.HasPrefix(got, "in:") == isGood {
				t.Fatalf("%q under %q: got %s", text, list, got)
			}
		}
	})
}
