package cycles

import (
	"context"
	"math/bits"
)

// Join makes one tour of a cover that Link has completed, and reports whether it could
// within so many rounds, and before ctx ended.
func (c *Cover) Join(ctx context.Context, rounds int) bool {
	c.group = make([]square, len(c.links))
	for round := 0; ; round++ {
		cycles := c.findCycles()
		if cycles -= c.swapLinks(); cycles == 1 {
			return true
		}
		if round == rounds || ctx.Err() != nil {
			return false
		}
		// Most repairs are short, and a search for one that does not exist may cover the board.
		c.shakeAll(min(minSearch+len(c.links)*4/cycles, minSearch<<min(round, 16)))
	}
}

// minSearch is how many squares the search for a repair may always look at.
const minSearch = 128

// forward holds the leaps to a later square, so one way along each move.
const forward leapSet = 0xf0

// findCycles sorts the squares into groups, and returns how many there are. A path counts as a cycle.
func (c *Cover) findCycles() (cycles int) {
	for s := range c.group {
		if c.group[s] = square(s); c.links[s] != 0 {
			cycles++
		}
		for leap := range members(c.links[s] &^ forward) {
			if c.unite(square(s), square(s)+c.offsets[leap]) {
				cycles--
			}
		}
	}
	return cycles
}

func (c *Cover) find(s square) square {
	for c.group[s] != s {
		c.group[s] = c.group[c.group[s]]
		s = c.group[s]
	}
	return s
}

// flatten points each square straight to the root of its group.
func (c *Cover) flatten() {
	for s, parent := range c.group {
		c.group[s] = c.group[parent] // a parent is an earlier square, so it is done
	}
}

// unite puts two squares in one group, and reports whether they were in two.
func (c *Cover) unite(a, b square) bool {
	a, b = c.find(a), c.find(b)
	c.group[max(a, b)] = min(a, b)
	return a != b
}

// swapLinks joins cycles wherever two have parallel links a move apart, and returns
// how often. It swaps those for the other two sides of their parallelogram.
func (c *Cover) swapLinks() (joined int) {
	c.flatten()
	for a := range square(len(c.links)) {
		for across := range members(c.moves[a] & forward) {
			b := a + c.offsets[across]
			if parallel := c.links[a] & c.links[b]; parallel != 0 && c.group[a] != c.group[b] && c.unite(a, b) {
				along := bits.TrailingZeros8(parallel)
				c.toggle(a, along)
				c.toggle(b, along)
				c.toggle(a, across)
				c.toggle(a+c.offsets[along], across)
				joined++
			}
		}
	}
	return joined
}

// shakeAll shakes random moves between cycles, enough of them to touch every cycle.
// It gives up once its searches have looked at the whole board several times over.
func (c *Cover) shakeAll(limit int) {
	c.flatten()
	c.between = c.between[:0]
	for s := range square(len(c.links)) {
		for leap := range members(c.moves[s] & forward) {
			if c.group[s] != c.group[s+c.offsets[leap]] {
				c.between = append(c.between, 8*s+square(leap))
			}
		}
	}
	c.random.Shuffle(len(c.between), func(i, j int) { c.between[i], c.between[j] = c.between[j], c.between[i] })
	wasted := 0
	for _, move := range c.between {
		a, leap := move/8, int(move%8)
		switch b := a + c.offsets[leap]; {
		case c.find(a) == c.find(b):
		case c.shake(a, leap, limit):
			c.unite(a, b) // the next round tells whether they are one cycle now
		case wasted > 4*len(c.links):
			return
		default:
			wasted += len(c.queue)
		}
	}
}

// shake makes a move a link, and reports whether it could. It takes a link from one
// of the move's squares, and repairs that by a path which starts with the move. That
// may shift a free end.
func (c *Cover) shake(s square, leap, limit int) bool {
	if c.random.IntN(2) == 0 {
		s, leap = s+c.offsets[leap], opposite(leap)
	}
	old := c.pick(c.links[s])
	if c.links[s]>>leap&1 != 0 || c.freeEnd && s+c.offsets[old] == c.start { // the start must not be left without a link
		return false
	}
	c.toggle(s, old)
	isRepaired := c.augment(s, 1<<leap, limit)
	if !isRepaired {
		c.toggle(s, old)
	}
	return isRepaired
}

// pick returns a random one of some leaps.
func (c *Cover) pick(leaps leapSet) int {
	for range c.random.IntN(bits.OnesCount8(leaps)) {
		leaps &= leaps - 1
	}
	return bits.TrailingZeros8(leaps)
}
