package frontier

import (
	"math/bits"
	"slices"
)

// A cut drops the patterns in which a square has fewer neighbours left than it needs moves.
//
// It watches the squares of the frontier, as the bits of their slots, and up to 48 squares
// beyond it, as higher bits. A neighbour is left unless it is swept or has both its moves.
type cut struct {
	watched   uint64
	fixedEnds uint64    // among those beyond the frontier; they need one move
	colours   [2]uint64 // the watched squares of each
	// For each half of the slots and each choice of them that can take a move, the squares
	// with neighbours there. The first half adds their neighbours beyond the frontier.
	neighbours [2][256]supply
}

// A supply is the squares with at least one neighbour in some set, and with at least two.
type supply struct{ one, two uint64 }

func (a supply) plus(b supply) supply {
	return supply{a.one | b.one, a.two | b.two | a.one&b.one}
}

// prepare sets the cut for the planner's frontier.
func (c *cut) prepare(p *planner) {
	watched := make([]int, maxFrontier, 64) // the cell of each bit
	copy(watched, p.cellIn[:])
	c.watched, c.fixedEnds, c.colours = uint64(p.frontier), 0, [2]uint64{}
	var beyond supply
	var bySlot [maxFrontier]uint64
	var room [8]int
	for bit := 0; bit < len(watched); bit++ {
		if c.watched>>bit&1 == 0 {
			continue
		}
		isOnFrontier, square := bit < maxFrontier, p.cells[watched[bit]]
		c.colours[square.colour] |= 1 << bit
		if square.isFixedEnd && !isOnFrontier {
			c.fixedEnds |= 1 << bit
		}
		for _, i := range p.neighbours(room[:0], watched[bit], p.swept) {
			if slot := p.slotOf[i]; slot != noSlot {
				bySlot[slot] |= 1 << bit
				continue
			}
			beyond = beyond.plus(supply{one: 1 << bit})
			if isOnFrontier && len(watched) < cap(watched) && !slices.Contains(watched[maxFrontier:], i) {
				c.watched |= 1 << len(watched)
				watched = append(watched, i)
			}
		}
	}
	c.neighbours[0][0], c.neighbours[1][0] = beyond, supply{}
	for half := range c.neighbours {
		table := &c.neighbours[half]
		for some := 1; some <= int(uint8(p.frontier>>(8*half))); some++ {
			lowest := 8*half + bits.TrailingZeros(uint(some))
			table[some] = table[some&(some-1)].plus(supply{one: bySlot[lowest]})
		}
	}
}

// allows reports whether a pattern may still lead to a tour. A square that lacks one
// move must be a free end.
func (c *cut) allows(s pattern) bool {
	canTakeMove := uint16(c.watched) &^ s.withBoth()
	has := c.neighbours[0][uint8(canTakeMove)].plus(c.neighbours[1][canTakeMove>>8])
	needsOne := uint64(s.withOne()) | c.fixedEnds
	needsTwo := c.watched &^ needsOne &^ uint64(s.withBoth())
	lacksMove := needsOne&^has.one | needsTwo&^has.two
	if lacksMove == 0 {
		return true
	}
	return needsTwo&^has.one == 0 &&
		bits.OnesCount64(lacksMove&c.colours[0]) <= s.freeEnds(0) &&
		bits.OnesCount64(lacksMove&c.colours[1]) <= s.freeEnds(1)
}
