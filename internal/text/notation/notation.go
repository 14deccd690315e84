// Package notation reads and writes the size of a board and its squares, as
// names such as j10 or as coordinates such as 9,9.
package notation

import (
	"strconv"
	"strings"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// MaxSide is the longest side of a board whose squares have names: a file is one letter.
const MaxSide = 26

// A Notation is a board's size and the way its squares are written. Whatever
// that is, a grid.Point counts from 0.
type Notation struct {
	Size        rect.Rect
	Coordinates bool // squares are written x,y and not by name
	Origin      int  // the number of the first file and rank, in coordinates
}

// Chess returns the notation of the chessboard, a1 to h8.
func Chess() Notation { return Notation{Size: rect.Chessboard()} }

// ParseSize reads "10x8", which is files by ranks, "300" for a square board, or "infinite".
func ParseSize(s string) (size rect.Rect, ok bool) {
	s = strings.ToLower(strings.ReplaceAll(s, "×", "x"))
	if s == "infinite" {
		return rect.Rect{}, true
	}
	files, ranks, found := strings.Cut(s, "x")
	if !found {
		ranks = files
	}
	width, errWidth := strconv.ParseUint(strings.TrimSpace(files), 10, 64)
	height, errHeight := strconv.ParseUint(strings.TrimSpace(ranks), 10, 64)
	ok = errWidth == nil && errHeight == nil && min(width, height) >= 1 && max(width, height) <= grid.MaxCoordinate
	return rect.Rect{Width: int(width), Height: int(height)}, ok
}

// HasNames reports whether the board is small enough for its squares to have names.
func (n Notation) HasNames() bool {
	return !n.Size.Endless() && max(n.Size.Width, n.Size.Height) <= MaxSide
}

// Append appends a square as it is written: "e4" or "4,3".
func (n Notation) Append(text []byte, p grid.Point) []byte {
	if n.Coordinates {
		text = append(AppendInt(text, p.X+n.Origin), ',')
		return AppendInt(text, p.Y+n.Origin)
	}
	if rank := byte(p.Y + 1); rank > 9 {
		return append(text, 'a'+byte(p.X), '0'+rank/10, '0'+rank%10)
	}
	return append(text, 'a'+byte(p.X), '1'+byte(p.Y))
}

// AppendJSON appends a square as JSON: a name is a string, and coordinates are an array.
func (n Notation) AppendJSON(text []byte, p grid.Point) []byte {
	if n.Coordinates {
		return append(n.Append(append(text, '['), p), ']')
	}
	return append(n.Append(append(text, '"'), p), '"')
}

// Format returns squares as they are written, with blanks between them.
func (n Notation) Format(squares ...grid.Point) string {
	var text []byte
	for i, p := range squares {
		if i > 0 {
			text = append(text, ' ')
		}
		text = n.Append(text, p)
	}
	return string(text)
}

// Spell returns an error from rect.Errorf with its squares in this notation.
func (n Notation) Spell(err error) error {
	return rect.Spell(err, func(p grid.Point) string { return n.Format(p) })
}

// Labels returns how the file and the rank of a square are written.
func (n Notation) Labels(p grid.Point) (file, rank string) {
	name := n.Format(p)
	if file, rank, found := strings.Cut(name, ","); found {
		return file, rank
	}
	return name[:1], name[1:]
}

// Range names the first and the last square, such as "a1 to h8".
func (n Notation) Range() string {
	first, last := grid.Point{}, grid.Point{X: n.Size.Width - 1, Y: n.Size.Height - 1}
	if n.Size.Endless() {
		const m = grid.MaxCoordinate
		first, last = grid.Point{X: -m, Y: -m}, grid.Point{X: m, Y: m}
	}
	return n.Format(first) + " to " + n.Format(last)
}
