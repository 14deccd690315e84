package input

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/table/grid"
)

// maxMazeText is the most bytes that the file of a maze may have.
const maxMazeText = 16 << 20

const legend = "a free square is a dot, # or x is blocked, N, K or S is the knight, and *, T or E is a target; " +
	"for another legend, translate the file with tr"

// A Maze is a board that was drawn as characters.
type Maze struct {
	Size    rect.Rect
	Blocked rect.Mask
	Knight  *grid.Point  // or nil
	Targets []grid.Point // in reading order
}

// Maze reads a drawing. Its top line is the lowest y in coordinates, and else the highest rank.
func (r *Reader) Maze(name string, in io.Reader) (Maze, error) {
	limited := &io.LimitedReader{R: in, N: maxMazeText + 1}
	if err := r.start(name, limited); err != nil {
		return Maze{}, err
	}
	d := drawing{r: r}
	var fault error
	for fault == nil && r.scanner.NextLine() {
		fault = d.readLine()
	}
	r.noteMoreTitles()
	if err := r.scanError(); err != nil {
		return Maze{}, err
	}
	line := r.scanner.Line()
	if limited.N == 0 {
		fault = errors.New("a maze may have at most 16 MB of text")
	} else if fault == nil {
		line, fault = d.check()
	}
	if fault != nil {
		return Maze{}, &Error{name, line, fault}
	}
	return d.maze(), nil
}

// A drawing is a maze that is being read.
type drawing struct {
	r          *Reader
	cells      []byte // row after row, each one of . # N *
	width      int    // 0 above the first row
	firstLine  int    // of the first row
	indent     int    // how many empty cells stand before the first row
	knightLine int
	sizes      []statedSize // the first, and any one that differs from it
	text       []byte       // the start of the current line, above the first row
}

// A statedSize is a line of one or two numbers. One number stands for both sides.
type statedSize struct{ line, short, long int }

// cellOf returns the cell that a character stands for, or 0.
func cellOf(c rune) byte {
	switch c {
	case '.':
		return '.'
	case '#', 'x', 'X':
		return '#'
	case 'N', 'n', 'K', 'k', 'S', 's':
		return 'N'
	case '*', 'T', 't', 'E', 'e':
		return '*'
	}
	return 0
}

func isCellSeparator(c rune) bool { return c == ',' || c == ';' || c == '\t' }

// isPadding reports whether c is a blank, a quote, a byte-order mark, or the Ctrl-Z that ends a DOS file.
func isPadding(c rune) bool {
	if c <= unicode.MaxASCII {
		return c == ' ' || c == '"' || c == '\'' || c == '\x1a'
	}
	return unicode.In(c, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf)
}

// readLine reads a row or, above the first row, a size or a title.
func (d *drawing) readLine() error {
	start := len(d.cells)
	d.text = d.text[:0]
	var (
		stranger           rune // the first character that has no place in a row
		separators, indent int  // since the last cell, and before the first
		widestGap          int  // the most separators between two cells
		hasDotOrHash       bool
	)
	for c, ok := d.r.scanner.Char(); ok; c, ok = d.r.scanner.Char() {
		if d.width == 0 && len(d.text) < 4096 {
			d.text = utf8.AppendRune(d.text, c)
		}
		switch cell := cellOf(c); {
		case cell != 0 && len(d.cells) == rect.MaxSquares:
			return errors.New("a maze may have at most 1,000,000 cells")
		case cell != 0:
			if len(d.cells) == start {
				indent = separators
			} else {
				widestGap = max(widestGap, separators)
			}
			separators = 0
			hasDotOrHash = hasDotOrHash || c == '.' || c == '#'
			d.cells = append(d.cells, cell)
		case isCellSeparator(c):
			separators++
		case stranger == 0 && !isPadding(c):
			stranger = c
		}
	}
	row := d.cells[start:]
	switch {
	case stranger != 0 && d.width == 0 && !hasDotOrHash:
		d.cells = d.cells[:start]
		d.readSizeOrTitle()
		return nil
	case stranger != 0:
		return fmt.Errorf("%s is no cell of a maze: %s", quote.Word(string(stranger)), legend)
	case len(row) == 0:
		return nil
	case d.width == 0:
		d.width, d.indent, d.firstLine = len(row), indent, d.r.scanner.Line()
	}
	switch {
	case widestGap > 1, widestGap == 1 && indent != d.indent && len(row) == d.width:
		return errors.New("the row has an empty cell; write a dot for a free square")
	case len(row) != d.width:
		return fmt.Errorf("the row has %d cells, and the first row, on line %d, has %d", len(row), d.firstLine, d.width)
	}
	return d.findKnight(row)
}

func (d *drawing) findKnight(row []byte) error {
	for _, cell := range row {
		if cell != 'N' {
			continue
		}
		if d.knightLine != 0 {
			return fmt.Errorf("a second knight: N, K and S all mark it, and the first is on line %d", d.knightLine)
		}
		d.knightLine = d.r.scanner.Line()
	}
	return nil
}

func (d *drawing) readSizeOrTitle() {
	var room [3]int // so that an endless stream of such lines allocates nothing
	sides := appendNumbers(room[:0], d.text)
	if len(sides) == 0 || len(sides) > 2 {
		d.r.noteSkipped("title", d.text)
		return
	}
	size := statedSize{d.r.scanner.Line(), slices.Min(sides), slices.Max(sides)}
	if len(d.sizes) == 0 || len(d.sizes) == 1 && (size.short != d.sizes[0].short || size.long != d.sizes[0].long) {
		d.sizes = append(d.sizes, size)
	}
}

// appendNumbers appends the numbers of a line, or returns nil if it holds anything else.
func appendNumbers(numbers []int, line []byte) []int {
	inNumber := false
	for _, c := range string(line) {
		switch {
		case isDigit(c) && !inNumber:
			numbers = append(numbers, int(c-'0'))
		case isDigit(c):
			last := &numbers[len(numbers)-1]
			*last = min((*last)*10+int(c-'0'), rect.MaxSquares+1) // no side is longer, so it cannot overflow
		case !isCellSeparator(c) && !isPadding(c):
			return nil
		}
		inNumber = isDigit(c)
	}
	return numbers
}

// check returns what is wrong with the drawing as a whole, and the line to name.
func (d *drawing) check() (line int, fault error) {
	if !slices.Contains(d.cells, '.') {
		return max(d.firstLine, 1), errors.New("the maze has no dot: " + legend)
	}
	height := len(d.cells) / d.width
	for _, size := range d.sizes {
		if size.short != min(d.width, height) || size.long != max(d.width, height) {
			return size.line, fmt.Errorf("the size on this line disagrees with the drawing, which is %d wide and %d high", d.width, height)
		}
	}
	return 0, nil
}

func (d *drawing) maze() Maze {
	m := Maze{Size: rect.Rect{Width: d.width, Height: len(d.cells) / d.width}}
	if slices.Contains(d.cells, '#') {
		m.Blocked = make(rect.Mask, len(d.cells))
	}
	for row := range m.Size.Height {
		y := m.Size.Height - 1 - row
		if d.r.Notation.Coordinates {
			y = row
		}
		for x, cell := range d.cells[row*d.width:][:d.width] {
			switch cell {
			case '#':
				m.Blocked[y*d.width+x] = true
			case 'N':
				m.Knight = &grid.Point{X: x, Y: y}
			case '*':
				m.Targets = append(m.Targets, grid.Point{X: x, Y: y})
			}
		}
	}
	return m
}
