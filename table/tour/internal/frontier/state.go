package frontier

// A state describes the frontier, in two words.
type state struct {
	// mates has four bits for each slot. For a square that ends a piece of path, they are the
	// slot of the piece's other end, or its own slot if that is an end of the tour. Otherwise they are 0.
	mates uint64
	// flags has a bit for each slot with one move, a bit for each with both, and for each
	// colour two bits that say how many free ends are still to be placed on it.
	flags uint64
}

// The flags of slot 0, and of one free end on a dark square.
const (
	hasOne  = 1 << 0
	hasBoth = 1 << 16
	freeEnd = 1 << 32
)

// tourEnd stands in the place of a slot for an end of the tour.
const tourEnd = 16

func firstState(freeEnds [2]int) state {
	return state{flags: uint64(freeEnds[0]+freeEnds[1]<<2) * freeEnd}
}

func (s state) withOne() uint16  { return uint16(s.flags / hasOne) }
func (s state) withBoth() uint16 { return uint16(s.flags / hasBoth) }

func (s state) freeEnds(colour uint8) int { return int(s.flags / freeEnd >> (2 * colour & 2) & 3) }

// addMove gives a square one more move. It returns the other end of the square's piece,
// which is the square itself if the piece is new. That end has no mate until join.
func (s state) addMove(slot int) (_ state, otherEnd int) {
	slot &= 15 // this spares the compiler its checks of the shifts
	if s.flags&(hasOne<<slot) == 0 {
		s.flags |= hasOne << slot
		return s, slot
	}
	s.flags ^= (hasOne | hasBoth) << slot
	mate := int(s.mates >> (4 * slot) & 15)
	s.mates &^= 15<<(4*slot) | 15<<(4*mate)
	if mate == slot {
		return s, tourEnd
	}
	return s, mate
}

// join makes two slots without mates the ends of one piece. One of them may be tourEnd.
func (s state) join(a, b int) state {
	if a == tourEnd {
		a = b
	} else if b == tourEnd {
		b = a
	}
	s.mates |= uint64(b)<<(4*a&63) | uint64(a)<<(4*b&63)
	return s
}

// successors holds what one state becomes in a step.
type successors struct {
	states   [10]state // two of four moves, or one and a free end
	count    int
	finished int // how many choices complete a tour
}

// expand makes every choice of moves for the step's square.
func (st *step) expand(s state, out *successors) {
	out.count, out.finished = 0, 0
	moves, otherEnd := 0, tourEnd // of the square so far, and of its piece
	switch {
	case st.slot == noSlot && st.isFixedEnd:
		moves = 1
	case st.slot == noSlot:
	case s.withBoth()>>(st.slot&15)&1 != 0:
		moves = 2
	case s.withOne()>>(st.slot&15)&1 != 0:
		moves = 1
		s, otherEnd = s.addMove(st.slot)
	}
	if st.slot != noSlot {
		s.flags &^= hasBoth << (st.slot & 15)
	}
	s.mates |= st.newEnds.mates
	s.flags |= st.newEnds.flags

	if moves == 2 {
		out.states[0], out.count = s, 1
		return
	}
	mayEnd := s.freeEnds(st.colour) > 0
	asEnd := state{s.mates, s.flags - freeEnd<<(2*st.colour&2)}
	if moves == 1 {
		st.addLastMove(s, otherEnd, st.moves, out)
		if mayEnd {
			st.connect(asEnd, otherEnd, tourEnd, out)
		}
		return
	}
	for i, slot := range st.moves {
		if s.withBoth()>>(slot&15)&1 == 0 {
			withFirst, otherEnd := s.addMove(slot)
			st.addLastMove(withFirst, otherEnd, st.moves[i+1:], out)
		}
	}
	if mayEnd {
		st.addLastMove(asEnd, tourEnd, st.moves, out)
	}
}

// addLastMove tries each of some moves for a square that has one, in a piece with some other end.
func (st *step) addLastMove(s state, otherEnd int, moves []int, out *successors) {
	for _, slot := range moves {
		switch {
		case s.withBoth()>>(slot&15)&1 != 0:
		case slot != otherEnd:
			next, farEnd := s.addMove(slot)
			st.connect(next, otherEnd, farEnd, out)
		case st.isCycle && st.mayFinish && s.withBoth()|1<<slot == st.frontier:
			out.finished++
		}
	}
}

// connect takes a state in which one piece has just got two new ends.
func (st *step) connect(s state, a, b int, out *successors) {
	switch {
	case a != tourEnd || b != tourEnd:
		out.states[out.count] = s.join(a, b)
		out.count++
	case st.mayFinish && s.withBoth() == st.frontier:
		out.finished++
	}
}
