package list

import (
	"fmt"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/internal/readtest"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
)

// read returns the error, or else each route with / after it. It doubts a route at its first move that is no knight's.
func read(n notation.Notation, each bool, in string) string {
	var got strings.Builder
	src := &source.Source{Name: "in", In: strings.NewReader(in), Note: func(string) {}}
	err := Read(src, &header.Rules{Notation: n}, each, func(r *Route) error {
		got.WriteString(n.Format(r.Squares...) + "/")
		for move := 1; move < len(r.Squares); move++ {
			if !route.IsLeap(r.Squares[move-1], r.Squares[move]) {
				return r.DoubtFault(move)
			}
		}
		return nil
	})
	if err != nil {
		return err.Error()
	}
	return got.String()
}

func testEach(t *testing.T, n notation.Notation, each bool, cases map[string]string) {
	for in, want := range cases {
		t.Run(fmt.Sprintf("%.40q", in), func(t *testing.T) {
			if got := read(n, each, in); !readtest.Matches(got, want) {
				t.Errorf("got %.200s, want %s", got, want)
			}
		})
	}
}

func TestNames(t *testing.T) {
	const short = "a1 b3 c5/"
	testEach(t, notation.Chess(), false, map[string]string{
		// Squares and steps.
		"1) a1 2) b3\nMOVE #3: c5":    short,
		"```go\na1 b3 #then\nc5\n```": short,
		"```a1 b3 z9```":              "a1 b3 z9/",
		"a1 b3 #C5":                   "in:1: not a square",
		"a1 b3\n#REF!":                "in:2: not a square",
		"Step 1: a1\nStep 2: bb":      "in:2: not a square",
		"Path: 1: al 2: b3 3: c5":     "in:1: not a square",
		"1: a1 b3 2: c5":              "in:1: step 1 has 2 squares",
		"[(0, 0), (1, 2)]":            "in:1: these are numbers",
		"Path: [[0,0],[1,2]]":         "in:1: these are numbers",
		"1 4)":                        "in:1: --matrix",
		"[1, 4, 7]":                   "in:1: --matrix",

		// Labels.
		"p = a1 b3 c5":               short,
		"Route? a1 b3 c5":            short,
		"found (BFS): a1 b3 c5":      short,
		"From a1 to c5: a1 b3 c5":    short,
		"1: a1 b3 c5":                short,
		"route['a1',\n'b3', 'c5']":   short,
		"a1 to c5: a1 b3 c5":         "in:1: only name the ends",
		"From a1 to d7: a1 b3 c5":    "in:1: holds a square",
		"3 moves:\na1 b3 c5":         "in:1: 3 moves",
		`{"from":"a1","route":null}`: "in:1: null",
		"Path: a1 b3\nand: c5 d7":    "in:2: second route",

		// Text.
		"8x8\n3\nx,y\nGoal: c5\na1 b3 c5\n2\nDone": short,
		"Start: b3\nc5 b3":                         "in:1: holds a square",
		"a1 b3\nThen c5":                           "in:2: holds a square",
		"Then Nxa1\nb3 c5":                         "in:1: holds a square",
		"a1 b3\n... 44 more items":                 "in:2: left out",
		"a1 b3\nno tour":                           "in:2: no route to check",
		"a1 b3\nand\nc5":                           "in:2: within a route",
		"Nothing":                                  "in:1: no route to check",
		"Tour 1\nrow 0, col 0\nDone":               "in:2: a1 b3 c5",
		"# Nothing":                                "in: no route to check",

		// Two routes.
		"a1 b3\n\nc5 d7":                  "a1 b3 c5 d7/",
		"a1 b3\nh8":                       "a1 b3 h8/",
		"a1\n# and\nh8":                   "a1 h8/",
		"1. a1\n\n2. h8":                  "a1 h8/",
		"a1 b3\nh8 g6":                    "in:2: --each",
		"a1 a2 c3\na1 b3":                 "in:2: --each",
		"['a1', 'b3'], ['h8', 'g6']":      "in:1: by itself",
		"a1\nb3\n\nh8\ng6":                "in:4: by itself",
		"Path 1: a1 c5\nPath 2: a1 b3 c5": "in:2: second route",
		"a1\nPath: h8 g6":                 "in:2: check each route by itself",
		"a1\nb3\nPath: h8 g6":             "in:3: check each route by itself",

		// An echo of the query.
		"Query: a1 c5\nPath: a1 b3 c5":               short,
		"solve(a1, c5)\nFound it\n1. a1 2. b3 3. c5": short,
		"solve(a1, c5) = a1 b3 c5":                   short,
		"solve(a1, c5) -> a1 b3 c5":                  "in:1: only name the ends",
		"solve(a1, c5)\nb3 c5":                       "in:1: only name the ends",
		"solve(a1, b3)\na1 c2":                       "in:1: holds a square",
		"Path: a1 b3\nc5":                            short,
		"solve(a1, a1) -> a1":                        "in:1: only name the ends",
		"Path: a1 b3\nDone":                          "a1 b3/",
		"Path: a1 b3 c5\na1 c2":                      "in:2: a second route may start",
		"a1 b3\na1 c2":                               "a1 b3 a1 c2/",
		"Path: a1 b3 a1 b3":                          "a1 b3 a1 b3/",
		"Path: a1 b3\nc5 b3":                         "a1 b3 c5 b3/",

		// Brackets, lengths and headings.
		"List(\na1,\nb3,": "in:1: never closed",
		"{\n\"moves\": 9,\n\"route\": [\n\"a1\",\"b3\"]\n}":        "in:2: 9 moves",
		"{\n\"moves\": 2,\n\"route\": [\n\"a1\",\"b3\",\"c5\"]\n}": short,
		"> NO SOLUTION\na1 b3":                                     "in:1: no route to check",
		"z9 a1":                                                    "z9 a1/",
		"z9":                                                       "z9/",
		"i1\ng2":                                                   "i1 g2/",

		// Other scripts.
		"解1\n답\na1 b3 c5\nסוף": short,
		"ㅊ5\nb3 c5":            "in:1: not a square",
		"a1 b3\n到c5":           "in:2: not a square",
		"从b3\na1 c2":           "in:1: holds a square",

		// Limits.
		strings.Repeat("text\n", 1e6): "in:100001: 100,000 lines",
		strings.Repeat("# c\n", 1e6):  "in:100001: 100,000 lines",
		strings.Repeat("x", 5e6):      "in:1: 4 MB",
	})
}

func TestCoordinates(t *testing.T) {
	const short = "0,0 1,2/"
	testEach(t, notation.Notation{Size: rect.Rect{Width: 9, Height: 8}, Coordinates: true}, false, map[string]string{
		"Step 1: (0, 0)\nStep 2: (1, 2)":                              short,
		"array([[0., 0.],\n [1., 2.]])":                               short,
		`[("0", "0",), {1 2}]`:                                        short,
		"25/12/2026 10:30\nTour 1 (1 move)\nFrom 0,0 to 1,2\n0 0 1 2": short,
		"Start:3,3\n0,0 1,2":                                          "in:1: holds a square",
		"From Point(x=0, y=0) on (n=8, x=0)\n0,0 1,2":                 short,
		"0,0 1,2\n{'row': 3, 'col': 3}":                               "in:2: holds a square",
		"0,0 1,2\n(1 run) row 3 col 3":                                short,
		"0,0 (1,2)":                                                   "in:1: brackets",
		"(0,0) 1,2":                                                   "in:1: brackets",
		"(0) (0)":                                                     "in:1: brackets",
		"(0, 0)\n(1, end)":                                            "in:2: not a whole number",
		"0 0\n1 None":                                                 "in:2: not a whole number",
		"# row,col\n0,0\n1,2":                                         "in:1: x before y",
		"0,0\n1,2\nThose are row,col":                                 short,
		"0,0 1,1\n2,2 3,3\n4,4 5,5":                                   "0,0 1,1 2,2 3,3 4,4 5,5/",
		"1,0,3,1\n5,2,7,4\n1,1,2,2":                                   "in:1: --matrix",
	})
}

func TestEach(t *testing.T) {
	testEach(t, notation.Chess(), true, map[string]string{
		"From a1 to b3:\n1: a1 b3\n\n**Next:**\nh8 h7\nf6\n# Done": "a1 b3/h8 h7/f6/",
		"a1":                           "a1/",
		"a1 b3\n\"route\":":            "in:2: no route",
		"a1\nb3":                       "in: leave out --each",
		"From h8 to g6:\na1 b3\nh8 g6": "in:1: holds a square",
		"solve(a1, c5)\na1 b3 c5":      "in:1: only name the ends",
		"Goal c5:\na1 b3 c5":           "in:1: holds a square",
		"Case 1:\na1 b3\nCase 2:":      "in:3: ends in a colon",
		"Best: a1 b3\na1 c2":           "a1 b3/a1 c2/",
		strings.Repeat("a1\n", 1e6+1):  "in:1000001: 1,000,000 routes",
	})
}
