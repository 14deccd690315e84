package frontier

import "math/bits"

// A state of the frontier is a pattern and a pairing.

// A pattern has a bit for each slot with one move, a bit for each with both, and for each
// colour two bits that say how many free ends are still to be placed on it.
type pattern uint64

// The bits of slot 0, and of one free end on a dark square.
const (
	hasOne  = 1 << 0
	hasBoth = 1 << 16
	freeEnd = 1 << 32
)

func firstPattern(freeEnds [2]int) pattern { return pattern(freeEnds[0]+freeEnds[1]<<2) * freeEnd }

func (p pattern) withOne() uint16  { return uint16(p / hasOne) }
func (p pattern) withBoth() uint16 { return uint16(p / hasBoth) }

func (p pattern) freeEnds(colour uint8) int { return int(p / freeEnd >> (2 * colour & 2) & 3) }

// A pairing has four bits for each slot. For a square that ends a piece of path, they are its slot
// XOR the slot of the piece's other end. They are 0 if that is the tour's end, and for other squares.
//
// Once a path has both its ends, it goes on as a cycle with one more move between them. So
// the pieces with those ends count as one, and at most one piece leads to an end of the tour.
type pairing = uint64

// closedEarly stands for the pairing of a cycle that misses squares. No true pairing has this value.
const closedEarly pairing = 1

// A choice is the moves that the step's square takes, in all states of one pattern. They link two tips.
type choice struct {
	after     pattern
	a, b      tip
	pairsEnds bool // it may place the tour's second end
	mayClose  bool // it leaves no square that needs a move
}

// A tip is where a piece of path goes on.
type tip struct {
	slot  uint8
	mask  uint8 // 15 if the pairing has the piece's other end, and else 0
	isNew uint8 // 1 if the piece starts here; with neither, it leads to an end of the tour
}

// choices appends each choice of moves for the step's square that passes the cut.
func (st *step) choices(all []choice, p pattern) []choice {
	own, moves := tip{}, 0 // the square as a tip, and how many moves it has
	if st.slot != noSlot {
		own = tip{slot: uint8(st.slot), mask: 15}
		moves = int(p>>st.slot&1 + p/hasBoth>>st.slot&1*2)
		p &^= (hasOne | hasBoth) << st.slot
	} else if st.isFixedEnd {
		moves = 1
	}
	add := func(after pattern, a, b tip, placesEnd bool) {
		if st.cut.allows(after) {
			pairsEnds := (placesEnd || st.placesEnd) && bits.OnesCount16(after.withOne())%2 == 0
			all = append(all, choice{after, a, b, pairsEnds, st.mayFinish && after == pattern(st.frontier)*hasBoth})
		}
	}

	// Each option is a move, or an end of the tour on the square, with what it adds to the pattern.
	type option struct {
		tip
		adds  pattern
		isEnd bool
	}
	options := make([]option, 0, 5)
	after := p | pattern(st.newEnds)*hasOne
	for _, slot := range st.moves {
		switch {
		case after&(hasBoth<<slot) != 0:
		case after&(hasOne<<slot) == 0:
			options = append(options, option{tip: tip{slot: slot, isNew: 1}, adds: hasOne << slot})
		default: // a fixed end that has just joined the frontier is not in the pairing yet
			options = append(options, option{tip: tip{slot: slot, mask: uint8(p>>slot&1) * 15}, adds: (hasBoth - hasOne) << slot})
		}
	}
	if p.freeEnds(st.colour) > 0 {
		options = append(options, option{adds: -(pattern(freeEnd) << (2 * st.colour)), isEnd: true})
	}
	if moves == 2 {
		add(after, tip{isNew: 1}, tip{isNew: 1}, false) // this link changes nothing
		return all
	}
	for i, first := range options {
		if moves == 1 {
			add(after+first.adds, own, first.tip, first.isEnd)
			continue
		}
		for _, second := range options[i+1:] {
			add(after+first.adds+second.adds, first.tip, second.tip, second.isEnd)
		}
	}
	return all
}

// link fills in what the pairing of each of some entries becomes, when the choice joins
// the piece at tip a to the piece at tip b. Say that a is slot 1 and b is slot 2, and that
// the far ends of their pieces are in slots 4 and 8:
//
//	         farA      a     b      farB
//	slot       4       1     2       8
//	before     o-------o     o-------o
//	pairing   4^1     1^4   2^8     8^2     toA is 1^4, and toB is 2^8
//
//	after      o-------+-----+-------o
//	pairing   4^8      0     0      8^4     joined is 4^8
//
// So four places change, each by one XOR: a and b lose toA and toB, and farA and farB trade
// them for joined. A piece that starts here is its own far end. If a tip leads to an end of the
// tour, so does the joined piece, and joined is 0. If a and b are the two ends of one piece, or both
// lead to ends of the tour, the link closes it, which is right only when no square is left.
func (c *choice) link(results []pairing, entries []uint64, entryWords int) {
	a, b := uint64(c.a.slot), uint64(c.b.slot)
	maskA, maskB := uint64(c.a.mask), uint64(c.b.mask)
	newA, newB := uint64(c.a.isNew), uint64(c.b.isNew)
	mates := a ^ b // what the pairing has for two ends of one piece
	if maskA&maskB == 0 {
		mates = 16 // it cannot have that
	}
	closed := closedEarly
	if c.mayClose {
		closed = 0
	}
	for i := range results {
		before := entries[i*entryWords]
		toA, toB := before>>(4*a&63)&maskA, before>>(4*b&63)&maskB
		farA, farB := a^toA, b^toB
		joined := farA ^ farB
		if toA|newA == 0 || toB|newB == 0 {
			joined = 0
		}
		result := before ^ toA<<(4*a&63) ^ toB<<(4*b&63) ^ (toA^joined)<<(4*farA&63) ^ (toB^joined)<<(4*farB&63)
		if toA == mates || toA|newA|toB|newB == 0 {
			result = closed
		}
		results[i] = result
	}
	if c.pairsEnds {
		pairEnds(results, c.after)
	}
}

// pairEnds makes one piece of the two that lead to the ends of the tour, in each pairing that has two.
func pairEnds(pairings []pairing, p pattern) {
	var withOne uint64 // the lowest of each such slot's four bits
	for slot := range slots(p.withOne()) {
		withOne |= 1 << (4 * slot)
	}
	for i, old := range pairings {
		ends := withOne &^ (old | old>>1 | old>>2 | old>>3)
		if ends != 0 && old != closedEarly {
			first, second := bits.TrailingZeros64(ends)/4, (bits.Len64(ends)-1)/4
			pairings[i] |= ends * uint64(first^second)
		}
	}
}
