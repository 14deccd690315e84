package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

func TestVerdicts(t *testing.T) {
	eachRow(t, "check.tsv", func(t *testing.T, row []string) {
		stdout, stderr, status := call("check "+row[1], unescape(row[2]))
		word, message, _ := strings.Cut(stdout, ":")
		if word == "" {
			message = stderr
		}
		if word != row[3] || strconv.Itoa(status) != row[4] || !strings.Contains(message, row[5]) {
			t.Errorf("%q: got %q, status %d, message %q", row, stdout, status, stderr)
		}
	})
}

// briefly returns each verdict as "legal 11" or "illegal", with | between them.
func briefly(stdout string) string {
	var verdicts []string
	for line := range strings.Lines(stdout) {
		verdict, _, _ := strings.Cut(line, ":")
		if verdict == "legal" {
			verdict += " " + regexp.MustCompile(`(\d+) move`).FindStringSubmatch(line)[1]
		}
		verdicts = append(verdicts, verdict)
	}
	return strings.Join(verdicts, "|")
}

func TestOutputsOfSolvers(t *testing.T) {
	eachRow(t, "outputs.tsv", func(t *testing.T, row []string) {
		stdout, stderr, status := call("check "+row[1], unescape(row[2]))
		if briefly(stdout) != row[3] || strconv.Itoa(status) != row[4] {
			t.Errorf("%q: got %q, status %d, message %q", row, stdout, status, stderr)
		}
	})
}

func TestBoardOfAMazeReadsBack(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "maze", "N...\n....\n...E\n")
	for _, flags := range []string{"", " --origin 0", " --origin 1"} {
		for _, format := range []string{"board", "matrix"} {
			printed := output("tour --full --open --legend e=free --maze maze --format " + format + flags)
			if stdout, stderr, _ := call("check --full --matrix --legend e=free --maze maze"+flags, printed); briefly(stdout) != "legal 11" {
				t.Errorf("%s: %s%s", printed, stdout, stderr)
			}
		}
	}
}

func TestShortestNeedsAProof(t *testing.T) {
	defer func() { shortestTour = tour.Shortest }()
	shortestTour = func(context.Context, grid.Board, []grid.Point, tour.Options) (tour.Tour, error) {
		return tour.Tour{Route: make([]grid.Point, 2)}, nil
	}
	stdout, stderr, status := call("check --shortest --maze - a2 c1", "N..\n..*\n")
	if stdout != "" || status != 1 || !strings.Contains(stderr, "not proven in 10s") {
		t.Errorf("got %q, status %d, message %q", stdout, status, stderr)
	}
}

func TestTenThousandToursWithTitles(t *testing.T) {
	stdout, _, status := call("check --full --matrix", strings.Repeat("A tour:\n1 4 7 10\n12 9 2 5\n3 6 11 8\n", 10_000))
	if status != 0 || stdout != strings.Repeat("legal: a full open tour of 4x3, 11 moves from a1 to a2\n", 10_000) {
		t.Errorf("got status %d and %.200q", status, stdout)
	}
}

func TestVerdictsInJSON(t *testing.T) {
	for args, want := range map[string]string{
		"a1 c2 e1 g2": `{"legal":true,"moves":3}`,
		"a1 c2 --full --board 3x2 --avoid b1:c1,a2:b2": `{"legal":true,"moves":1,"closed":true}`,
		"a1 c2 e2":              `{"legal":false,"move":2,"reason":"move 2, from c2 to e2, is no knight's move"}`,
		"a1 --full --board 2x1": `{"legal":false,"move":null,"reason":"on 2x1, the route stops after move 0 on a1, and misses 1 square, b1"}`,
	} {
		if got, _, _ := call("check --format json "+args, ""); got != want+"\n" {
			t.Errorf("%s: got %s", args, got)
		}
	}
}

func TestRouteInAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, file := range []string{"a1", "a1.txt", "route"} {
		write(t, file, "a1 b3")
	}
	for arg, want := range map[string]int{"a1": 2, "./a1": 0, "a1.txt": 0, "route": 0} {
		if stdout, _, status := call("check "+arg, ""); status != want || status == 0 && !strings.Contains(stdout, "1 move") {
			t.Errorf("%s: got %q, status %d", arg, stdout, status)
		}
	}
}

func TestLimitOfARoute(t *testing.T) {
	longest := strings.Repeat("a1 b3 ", 500_000) + "a1 "
	if stdout, _, _ := call("check", longest); !strings.HasPrefix(stdout, "legal: 1000000 moves") {
		t.Errorf("got %q", stdout)
	}
	if stdout, stderr, _ := call("check", longest+"b3"); stdout != "" || !strings.Contains(stderr, "at most 1,000,000 moves") {
		t.Errorf("got %q, %q", stdout, stderr)
	}
}

// A testBoard is a small board with holes, which knows nothing of the product's code.
type testBoard struct {
	width, height int
	free          [][2]int
	inCoordinates bool
	flags         string
}

func randomBoard(random *rand.Rand, maxSide int) testBoard {
	b := testBoard{width: 3 + random.IntN(maxSide-2), height: 2 + random.IntN(maxSide-1), inCoordinates: random.IntN(2) == 0}
	b.flags = fmt.Sprintf(" --board %dx%d", b.width, b.height)
	if b.inCoordinates {
		b.flags += " --origin 1"
	}
	for i := range b.width * b.height {
		if p := [2]int{i % b.width, i / b.width}; i > 1 && random.IntN(12) == 0 {
			b.flags += " --avoid=" + b.name(p)
		} else {
			b.free = append(b.free, p)
		}
	}
	return b
}

func (b testBoard) name(squares ...[2]int) string {
	var names []string
	for _, p := range squares {
		if b.inCoordinates {
			names = append(names, fmt.Sprintf("%d,%d", p[0]+1, p[1]+1))
		} else {
			names = append(names, fmt.Sprintf("%c%d", 'a'+p[0], p[1]+1))
		}
	}
	return strings.Join(names, " ")
}

func (b testBoard) anySquare(random *rand.Rand) [2]int { return b.free[random.IntN(len(b.free))] }

func TestPrintedRoutesPassAndOneChangedSquareIsCaught(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	passed := map[string]int{}
	for range 300 {
		b := randomBoard(random, 7)
		two := b.name(b.anySquare(random), b.anySquare(random))
		for _, c := range []struct{ command, squares, rules string }{
			{"path ", two, ""},
			{"collect ", two + " " + b.name(b.anySquare(random)), ""},
			{"tour ", two, ""},
			{"tour --full", "", " --full"},
			{"tour --full --open", "", " --full"},
			{"tour --full --open --format matrix", "", " --full --matrix"},
			{"tour --full --open --format board", "", " --full --matrix"},
			{"tour --full --format json", "", " --full --closed"},
			{"path --all ", two, " --each --shortest"},
		} {
			printed, _, status := call(c.command+c.squares+b.flags, "")
			if status != 0 || strings.Contains(c.command, "board") && b.height < 3 { // two labels are too few
				continue
			}
			passed[c.command]++
			if stdout, stderr, status := call("check"+c.rules+b.flags, printed); status != 0 {
				t.Fatalf("%s%s%s prints %q, of which check says %s%s", c.command, c.squares, b.flags, printed, stdout, stderr)
			}
			if !strings.Contains(c.command, "--format") && !strings.Contains(c.command, "--all") {
				changeOneSquare(t, random, b, c.rules, strings.Fields(printed[strings.Index(printed, ":")+1:]))
			}
		}
	}
	if len(passed) != 9 {
		t.Errorf("routes passed only for %v", passed)
	}
}

// changeOneSquare replaces a square by one of the other colour, to which no move leads
// from the square before. That move must be named.
func changeOneSquare(t *testing.T, random *rand.Rand, b testBoard, rules string, squares []string) {
	if len(squares) < 5 {
		return
	}
	move := 3 + random.IntN(len(squares)-3)
	squares[move] = squares[(move-1)%2]
	stdout, stderr, status := call("check --format json"+rules+b.flags, strings.Join(squares, "\n"))
	var got struct{ Move int }
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != 1 || got.Move != move {
		t.Fatalf("%v on%s is wrong at move %d: got %s%s", squares, b.flags, move, stdout, stderr)
	}
}

// FuzzCheck holds that no input makes a panic, and that plain squares get the verdict of a second method.
func FuzzCheck(f *testing.F) {
	for _, row := range slices.Concat(rows(f, "check.tsv"), rows(f, "outputs.tsv")) {
		f.Add(unescape(row[2]))
	}
	f.Fuzz(func(t *testing.T, in string) {
		for _, flags := range []string{"", "--origin 0 --full", "--board infinite --shortest", "--each", "--matrix", "--matrix --full --board 4x3"} {
			stdout, stderr, status := call("check "+flags, in)
			if (stdout != "" && !strings.Contains(stdout, "illegal")) != (status == 0) || stdout == "" && stderr == "" || status > 1 {
				t.Fatalf("%q, %s: got %q, status %d, message %q", in, flags, stdout, status, stderr)
			}
		}
		var squares []string
		isLegal := len(in) > 0
		for i := range len(in) {
			x, y := int(in[i]&7), int(in[i]>>3&7)
			squares = append(squares, fmt.Sprintf("%c%d", 'a'+x, y+1))
			if i > 0 {
				dx, dy := x-int(in[i-1]&7), y-int(in[i-1]>>3&7)
				isLegal = isLegal && dx*dx+dy*dy == 5
			}
		}
		if stdout, _, status := call("check", strings.Join(squares, " ")); (status == 0) != isLegal {
			t.Fatalf("%v: got %q", squares, stdout)
		}
	})
}
