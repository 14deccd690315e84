// Package draw shows a map, a route or a tour on its board, as text or as SVG.
package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// A Diagram is the one description of a marked board that both drawings use.
// The board must be Searchable.
type Diagram struct {
	Title    string // stands above the caption
	Caption  string
	HidesKey bool // the caption says all
	Flip     bool // the board is turned round, so that Black is at the bottom

	notation    notation.Notation
	ranks       scene.RankOrder
	subject     subject
	marks       []mark  // by the Index of the square
	nextLanding []int32 // by step, the next one that lands on the same square, or route.None
	knight      fen.Piece
	start       grid.Point
	route       []grid.Point // none for a map; for a puzzle, only what is given
	givenMoves  int
	puzzle      bool
}

// A subject is what a diagram shows.
type subject int

const (
	aRoute subject = iota
	aMap
	aCollection
	aFullTour
)

// A mark is small, for a board may have a million.
type mark struct {
	number              int32 // a distance, or the first step that lands here, or route.None
	kind                kind
	start, goal, listed bool
	piece               fen.Piece // other than the knight that moves
}

type kind uint8

const (
	plain kind = iota
	blocked
	attacked
	unreachable
)

var meanings = [...]string{blocked: "blocked", attacked: "attacked", unreachable: "unreachable"}

// newDiagram returns the board as a knight that starts on from finds it.
func newDiagram(s *scene.Scene, from grid.Point) *Diagram {
	d := &Diagram{
		notation: s.Notation,
		ranks:    s.RankOrder(scene.HighestFirst),
		marks:    make([]mark, s.Size.Squares()),
		knight:   s.Knight(from),
		start:    from,
	}
	unsafe := s.Unsafe(from)
	for i := range d.marks {
		m, p := &d.marks[i], s.Size.Point(i)
		m.number, m.piece = route.None, s.PieceOn(p)
		if unsafe>>i&1 != 0 && !s.HasOwnPiece(from, p) {
			m.kind = attacked
		}
		if s.IsBlocked(p) {
			m.kind = blocked
		}
	}
	*d.at(from) = mark{number: route.None, start: true}
	return d
}

// Map returns a diagram of the distance from one square to each.
func Map(s *scene.Scene, from grid.Point) *Diagram {
	d := newDiagram(s, from)
	d.subject = aMap
	for i, moves := range s.Board(from).Distances(from) {
		m := &d.marks[i]
		m.number = moves
		if m.number == route.None && m.kind == plain && m.piece == 0 {
			m.kind = unreachable
		}
	}
	return d
}

// Path returns a diagram with the steps of a route numbered from 0, and its last square as the goal.
func Path(s *scene.Scene, squares []grid.Point) *Diagram {
	return Tour(s, squares, nil, &squares[len(squares)-1])
}

// Tour is like Path, and sets apart the squares that the tour had to visit. The goal
// is the end that was asked for, or nil.
func Tour(s *scene.Scene, squares, listed []grid.Point, goal *grid.Point) *Diagram {
	d := newDiagram(s, squares[0])
	d.route = squares
	d.nextLanding = make([]int32, len(squares))
	for step, p := range slices.Backward(squares) {
		d.nextLanding[step] = d.at(p).number
		d.at(p).number = int32(step)
	}
	for _, p := range listed {
		d.at(p).listed = true
	}
	if goal != nil && *goal != squares[0] {
		d.at(*goal).goal = true
	}
	return d
}

// Collection is like Tour, with targets in the place of listed squares.
func Collection(s *scene.Scene, squares, targets []grid.Point, goal *grid.Point) *Diagram {
	d := Tour(s, squares, targets, goal)
	d.subject = aCollection
	return d
}

// FullTour returns a diagram of a tour of every square, whose steps count from 1, as in a textbook.
// Its puzzle shows the moves that were given.
func FullTour(s *scene.Scene, squares []grid.Point, givenMoves int, goal *grid.Point) *Diagram {
	d := Tour(s, squares, nil, goal)
	d.subject, d.givenMoves = aFullTour, givenMoves
	d.nextLanding = nil // the start of a closed tour shows only its first step
	for i := range d.marks {
		if m := &d.marks[i]; m.number != route.None {
			m.number++
		}
	}
	return d
}

// HideAnswer leaves only the task of a path or a tour. It hides which squares are
// attacked too, because working that out is part of the puzzle.
func (d *Diagram) HideAnswer() {
	givenSteps := 0
	if d.givenMoves > 0 {
		givenSteps = min(d.givenMoves+1, len(d.route)) // an open tour drops a return that was given
	}
	d.route = d.route[:givenSteps]
	d.puzzle = true
	for i := range d.marks {
		m := &d.marks[i]
		if givenSteps == 0 || int(m.number) > givenSteps {
			m.number = route.None
		}
		if m.kind == attacked {
			m.kind = plain
		}
	}
}

// numbers returns a square's distance, or each step of the route that lands on it.
func (d *Diagram) numbers(p grid.Point) (numbers []int) {
	for n := d.at(p).number; n != route.None; n = d.nextLanding[n] {
		numbers = append(numbers, int(n))
		if d.nextLanding == nil {
			break
		}
	}
	return numbers
}

func (d *Diagram) at(p grid.Point) *mark { return &d.marks[d.notation.Size.Index(p)] }

// view turns a square into its column and row, from the top left, and back.
func (d *Diagram) view(p grid.Point) grid.Point {
	size := d.notation.Size
	p.Y = d.ranks.Rank(p.Y, size.Height)
	if d.Flip {
		return grid.Point{X: size.Width - 1 - p.X, Y: size.Height - 1 - p.Y}
	}
	return p
}

func (d *Diagram) has(is func(mark) bool) bool { return slices.ContainsFunc(d.marks, is) }

// key explains the marks that the diagram has, given how a drawing shows a listed
// square and each kind.
func (d *Diagram) key(listed string, looks [len(meanings)]string) (parts []string) {
	if d.has(func(m mark) bool { return m.listed }) {
		parts = append(parts, listed+" "+d.listedMeaning())
	}
	for k := blocked; k <= unreachable; k++ {
		if d.has(func(m mark) bool { return m.kind == k }) {
			parts = append(parts, looks[k]+" "+d.meaning(k))
		}
	}
	return parts
}

func (d *Diagram) listedMeaning() string {
	if d.subject == aCollection {
		return "target"
	}
	return "square to land on"
}

func (d *Diagram) meaning(k kind) string {
	if k == attacked && d.has(func(m mark) bool { return m.listed && m.piece != 0 }) {
		return "attacked before any capture"
	}
	return meanings[k]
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
