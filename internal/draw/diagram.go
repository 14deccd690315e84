// Package draw shows a map, a route or a tour on its board, as text or as SVG.
package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/fen"
	"github.com/knight/knight/internal/notation"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A Diagram is the one description of a marked board that both drawings use.
// The board must be Small.
type Diagram struct {
	Title string
	Flip  bool // Black is at the bottom

	board  notation.Notation
	marks  []mark // by the Index of the square
	knight fen.Piece
	route  []grid.Point // none for a map or a puzzle
	isMap  bool
	puzzle bool
}

type mark struct {
	kind        kind
	start, goal bool
	piece       fen.Piece // other than the knight that moves
	numbers     []int     // a distance, or each step of the route that lands here
}

type kind int

const (
	plain  kind = iota
	listed      // a square that a tour must visit
	blocked
	attacked
	unreachable
)

var meanings = [...]string{listed: "listed square", blocked: "blocked", attacked: "attacked", unreachable: "unreachable"}

// newDiagram returns the board as a knight that starts on from finds it.
func newDiagram(b *board.Board, from grid.Point) *Diagram {
	d := &Diagram{board: b.Notation, marks: make([]mark, b.Squares()), knight: b.Knight(from)}
	unsafe := b.Unsafe(from)
	for i := range d.marks {
		m := &d.marks[i]
		m.piece = b.PieceOn(b.Point(i))
		if unsafe>>i&1 != 0 && !b.HasOwnPiece(from, b.Point(i)) {
			m.kind = attacked
		}
		if b.Avoids(b.Point(i)) {
			m.kind = blocked
		}
	}
	*d.at(from) = mark{start: true}
	return d
}

// Map returns a diagram of the distance from one square to each.
func Map(b *board.Board, from grid.Point) *Diagram {
	d := newDiagram(b, from)
	d.isMap = true
	for i := range d.marks {
		if m, moves := &d.marks[i], b.Distance(from, b.Point(i)); moves != route.None {
			m.numbers = []int{moves}
		} else if m.kind == plain && m.piece == 0 {
			m.kind = unreachable
		}
	}
	return d
}

// Path returns a diagram with the steps of a route numbered from 0.
func Path(b *board.Board, squares []grid.Point) *Diagram {
	d := newDiagram(b, squares[0])
	d.route = squares
	for step, p := range squares {
		d.at(p).numbers = append(d.at(p).numbers, step)
	}
	last := d.at(squares[len(squares)-1])
	last.goal = !last.start
	return d
}

// Tour is like Path, and sets apart the squares that the tour had to visit.
func Tour(b *board.Board, squares, stops []grid.Point) *Diagram {
	d := Path(b, squares)
	for _, p := range stops {
		d.at(p).kind = listed
	}
	return d
}

// HideAnswer leaves only the task of a path or a tour.
func (d *Diagram) HideAnswer() {
	d.route, d.puzzle = nil, true
	for i := range d.marks {
		d.marks[i].numbers = nil
	}
}

func (d *Diagram) at(p grid.Point) *mark { return &d.marks[d.board.Index(p)] }

// view turns a square into its column and row, from the top left, and back.
func (d *Diagram) view(p grid.Point) grid.Point {
	if d.Flip {
		return grid.Point{X: d.board.Size.Width - 1 - p.X, Y: p.Y}
	}
	return grid.Point{X: p.X, Y: d.board.Size.Height - 1 - p.Y}
}

func (d *Diagram) has(is func(mark) bool) bool { return slices.ContainsFunc(d.marks, is) }

// key explains the kinds of square that the diagram has, given how a drawing shows each.
func (d *Diagram) key(looks [len(meanings)]string) (parts []string) {
	for k := listed; k <= unreachable; k++ {
		if d.has(func(m mark) bool { return m.kind == k }) {
			parts = append(parts, looks[k]+" "+meanings[k])
		}
	}
	return parts
}

// label returns numbers as in "3,11".
func label(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, ",")
}

func isDark(p grid.Point) bool { return (p.X+p.Y)%2 == 0 }
