package frontier

import (
	"iter"
	"math/bits"
	"slices"
)

// A step is the sweep of one square. While a square is on the frontier, it has one of 16
// slots in a state.
type step struct {
	slot       int // of the square, or noSlot if no swept square is a move from it
	isFixedEnd bool
	colour     uint8
	placesEnd  bool // a fixed end is reached

	moves     []uint8 // the slots of its neighbours that are not swept
	newEnds   uint16  // the fixed ends among those that join the frontier
	touched   uint16  // the slots whose number of moves the step may change
	frontier  uint16  // the slots in use after it
	mayFinish bool    // every square that is left is on the frontier

	cut    cut
	mirror mirror
}

const noSlot = -1

// A planner yields the steps of a sweep.
type planner struct {
	*layout

	swept     int    // the last cell that is swept
	slotOf    []int8 // by cell, or noSlot
	cellIn    [maxFrontier]int
	frontier  uint16
	left      int // free cells that are not swept
	endsAhead int // fixed ends that are neither swept nor on the frontier

	symmetricFrom int // the first rank from which the board is its own mirror image
}

func newPlanner(l *layout) *planner {
	p := &planner{layout: l, swept: -1, left: l.free, symmetricFrom: l.symmetricFrom()}
	p.slotOf = slices.Repeat([]int8{noSlot}, len(l.cells))
	for _, c := range l.cells {
		if c.isFixedEnd {
			p.endsAhead++
		}
	}
	return p
}

// next fills in the next step. After the last, it leaves st as it is.
func (p *planner) next(st *step) {
	if p.left == 0 {
		return
	}
	p.swept = p.nextFree()
	p.left--
	square := p.cells[p.swept]
	st.slot, st.isFixedEnd, st.colour = int(p.slotOf[p.swept]), square.isFixedEnd, square.colour
	st.moves, st.newEnds, st.touched = st.moves[:0], 0, 0
	endsAhead := p.endsAhead
	if st.slot != noSlot {
		st.touched = 1 << st.slot
		p.frontier &^= st.touched
	} else if square.isFixedEnd {
		p.endsAhead--
	}
	var room [8]int
	for _, i := range p.neighbours(room[:0], p.swept, p.swept) {
		if p.slotOf[i] == noSlot {
			p.joinFrontier(i, st)
		}
		st.moves = append(st.moves, uint8(p.slotOf[i]))
		st.touched |= 1 << p.slotOf[i]
	}
	st.frontier, st.placesEnd = p.frontier, p.endsAhead < endsAhead
	st.mayFinish = bits.OnesCount16(p.frontier) == p.left
	st.cut.prepare(p)
	st.mirror.prepare(p)
}

// nextFree returns the first free cell that is not swept. There must be one.
func (p *planner) nextFree() int {
	i := p.swept + 1
	for !p.cells[i].isFree {
		i++
	}
	return i
}

// joinFrontier gives a cell a slot. A fixed end starts as if it had one move already.
func (p *planner) joinFrontier(i int, st *step) {
	slot := bits.TrailingZeros16(^p.frontier)
	p.slotOf[i], p.cellIn[slot] = int8(slot), i
	p.frontier |= 1 << slot
	if p.cells[i].isFixedEnd {
		p.endsAhead--
		st.newEnds |= 1 << slot
	}
}

// slots yields the slots of a mask.
func slots(mask uint16) iter.Seq[int] {
	return func(yield func(int) bool) {
		for mask != 0 && yield(bits.TrailingZeros16(mask)) {
			mask &= mask - 1
		}
	}
}
