package cycles

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A square is known by its index. Indexes run along the board's shorter side, so that
// the neighbours of a square have indexes near its own.
type square = int32

// A leapSet has bit i set for leap i of route.Leaps.
type leapSet = uint8

func members(s leapSet) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros8(s)) {
			s &= s - 1
		}
	}
}

func opposite(leap int) int { return 7 - leap }

// A factor is a 2-factor of a board's moves, once complete has succeeded.
type factor struct {
	width      int       // the shorter side
	transposed bool      // that side is the board's height
	offsets    [8]square // what each leap adds to a square
	free       []square  // in ascending order
	fixedEnds  []square  // the ends of an open tour that are given
	freeEnds   int       // how many of its ends may be anywhere

	// By square:
	moves    []leapSet // those that land on a free square and are not banned
	links    []leapSet // the moves that are in the 2-factor
	required []leapSet // the links that must stay in it
	missing  []int8    // how many more links it needs; a free end keeps a 1 here
	via      []uint8   // for augment: 1 + the leap that reached it, or 0
	parent   []square  // a union-find forest of the cycles

	queue     []square // scratch space for augment
	crossings []move   // and for perturb
	random    *rand.Rand
}

// A move is 8 times a square, plus a leap from it.
type move int32

func newMove(from square, leap int) move { return move(8*from) + move(leap) }

func (m move) split() (from square, leap int) { return square(m / 8), int(m % 8) }

// newFactor returns a factor with no links yet.
func newFactor(p Problem) *factor {
	n := p.Size.Squares()
	f := &factor{
		width:      min(p.Size.Width, p.Size.Height),
		transposed: p.Size.Width > p.Size.Height,
		free:       make([]square, 0, n),
		moves:      make([]leapSet, n),
		links:      make([]leapSet, n),
		required:   make([]leapSet, n),
		missing:    make([]int8, n),
		via:        make([]uint8, n),
		parent:     make([]square, n),
		random:     rand.New(rand.NewPCG(1, 2)),
	}
	for s := range square(n) {
		if p.Blocked == nil || !p.Blocked[p.Size.Index(f.point(s))] {
			f.free = append(f.free, s)
			f.missing[s] = 2
		}
	}
	f.findMoves()
	if p.Start != nil && p.End != nil && *p.Start == *p.End {
		return f
	}
	for _, end := range []*grid.Point{p.Start, p.End} {
		if end == nil {
			f.freeEnds++
		} else {
			f.fixedEnds = append(f.fixedEnds, f.square(*end))
			f.missing[f.square(*end)] = 1
		}
	}
	return f
}

// findMoves fills in offsets and moves, while missing is 2 on each free square and 0 elsewhere.
func (f *factor) findMoves() {
	for i, leap := range route.Leaps() {
		offset := leap.Y*f.width + leap.X
		f.offsets[i] = square(offset)
		// These bounds leave out the squares from which this leap leaves the board.
		firstRow, endRow := max(0, -leap.Y)*f.width, len(f.moves)-max(0, leap.Y)*f.width
		firstX, endX := max(0, -leap.X), f.width-max(0, leap.X)
		moves, missing, bit := f.moves, f.missing, leapSet(1)<<i
		for row := firstRow; row < endRow; row += f.width {
			for s := row + firstX; s < row+endX; s++ {
				if missing[s]&missing[s+offset] != 0 { // both are free
					moves[s] |= bit
				}
			}
		}
	}
}

func (f *factor) square(p grid.Point) square {
	if f.transposed {
		p.X, p.Y = p.Y, p.X
	}
	return square(p.Y*f.width + p.X)
}

func (f *factor) point(s square) grid.Point {
	x, y := int(s%square(f.width)), int(s/square(f.width))
	if f.transposed {
		return grid.Point{X: y, Y: x}
	}
	return grid.Point{X: x, Y: y}
}

// toggle adds the link from a square by a leap, or takes it away.
func (f *factor) toggle(from square, leap int) {
	to := from + f.offsets[leap]
	change := int8(f.links[from]>>leap&1)*2 - 1 // +1 if the link goes, -1 if it comes
	f.links[from] ^= 1 << leap
	f.links[to] ^= 1 << opposite(leap)
	f.missing[from] += change
	f.missing[to] += change
}

// flip adds a move to one of the sets that are kept by square, or takes it out.
func (f *factor) flip(set []leapSet, m move) {
	from, leap := m.split()
	set[from] ^= 1 << leap
	set[from+f.offsets[leap]] ^= 1 << opposite(leap)
}

func (f *factor) hasOneLink(s square) bool { return bits.OnesCount8(f.links[s]) == 1 }

// route returns the tour, once the 2-factor is a single cycle or path.
func (f *factor) route(p Problem) []grid.Point {
	var start square
	if p.Start != nil {
		start = f.square(*p.Start)
	} else {
		start = f.free[slices.IndexFunc(f.free, func(s square) bool { return f.missing[s] > 0 })]
	}
	squares := append(make([]grid.Point, 0, len(f.free)+1), f.point(start))
	for at, onward := start, f.links[start]; onward != 0; {
		leap := bits.TrailingZeros8(onward)
		at += f.offsets[leap]
		squares = append(squares, f.point(at))
		if at == start {
			break
		}
		onward = f.links[at] &^ (1 << opposite(leap))
	}
	return squares
}
