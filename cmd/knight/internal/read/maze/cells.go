package maze

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/english"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// This file turns the grid of a maze into its squares.

// readCells gives the cells of the grid their meanings.
func (m *reader) readCells() (*scene.Maze, error) {
	size := m.layout.size
	maze := &scene.Maze{Size: size, Blocked: make(rect.Mask, size.Squares())}
	var counts squareCounts
	var markLines [end + 1]int // where the knight and the end stand
	row := 0
	for ln := range m.rows() {
		y := scene.DrawnOrder(m.notation).Rank(row, size.Height)
		row++
		if err := m.checkRank(ln, y); err != nil {
			return nil, err
		}
		for x := range size.Width {
			c, what := m.layout.cell(ln, x), m.legend.blank
			if c != blank {
				what = m.legend.meaning(c)
			}
			switch {
			case what == free || what == blocked:
				maze.Blocked[y*size.Width+x] = what == blocked
				counts.add(what, c)
			case c == '*' && m.targets == SkipTargets && m.legend.named[c] == unknown:
				return nil, m.text.Errorf(ln.number, "* may be a wall, or a target that this command passes over; "+
					"say which with --legend '*=blocked' or --legend '*=target'")
			case what == target:
				maze.TargetMarks++
				if m.targets == KeepTargets {
					maze.Targets = append(maze.Targets, grid.Point{X: x, Y: y})
				}
			case markLines[what] != 0:
				return nil, m.text.Errorf(ln.number, "%q is a second %s, and the first is on line %d; "+
					"--legend can give it another meaning",
					string(c), meaningNames[what], markLines[what])
			case what == knight:
				maze.Knight, markLines[what] = &grid.Point{X: x, Y: y}, ln.number
			default:
				maze.End, markLines[what] = &grid.Point{X: x, Y: y}, ln.number
			}
		}
	}
	if counts.squares[blocked] == 0 {
		maze.Blocked = nil
	}
	if m.legend.isUsual() {
		maze.Reading = fmt.Sprintf("%v with %s", size, &counts)
	}
	return maze, nil
}

// checkRank refuses a row whose labels are not its rank.
func (m *reader) checkRank(ln *line, y int) error {
	if !m.isLabelled {
		return nil
	}
	rank := y + 1
	if m.notation.Coordinates {
		rank = y + m.notation.Origin
	}
	isWrong := func(label string) bool {
		return label != "" && strings.TrimLeft(label, "0") != strings.TrimLeft(strconv.Itoa(rank), "0")
	}
	if !ln.hasLabel() || isWrong(ln.left) || isWrong(ln.right) {
		return m.text.Errorf(ln.number, "the row's label must be %d: %w", rank, errLabels)
	}
	return nil
}

var errLabels = errors.New("the top row is the highest rank or, under --origin, the lowest y; " +
	"mend the labels, or take them out")

// A squareCounts counts the free and the blocked squares, and keeps the usual characters that drew them.
type squareCounts struct {
	squares   [blocked + 1]int
	drawnWith [utf8.RuneSelf]meaning
}

func (c *squareCounts) add(what meaning, character rune) {
	c.squares[what]++
	if character < utf8.RuneSelf {
		c.drawnWith[character] = what
	}
}

// String returns text such as "1 free square (.) and 7 blocked (x)".
func (c *squareCounts) String() string {
	drawnAs := func(what meaning) string {
		if c.squares[what] == 0 {
			return ""
		}
		var characters []byte
		for character, m := range c.drawnWith {
			if m == what {
				characters = append(characters, byte(character))
			}
		}
		return fmt.Sprintf(" (%s)", characters)
	}
	return fmt.Sprintf("%s%s and %d blocked%s", english.Plural(c.squares[free], "free square", "free squares"),
		drawnAs(free), c.squares[blocked], drawnAs(blocked))
}
