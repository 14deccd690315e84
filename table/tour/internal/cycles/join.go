package cycles

import (
	"context"
	"math/bits"

	"github.com/knight/knight/internal/deadline"
)

// patience is how many rounds the heuristic may go on without reaching fewer cycles than
// ever before. After that the exact search takes over.
const patience = 8

// join tries to make one tour of the 2-factor. It reports whether it could before it
// stalled, and before ctx ended.
func (f *factor) join(ctx context.Context) bool {
	fewest, lastGain := len(f.free), 0
	for round := 0; ; round++ {
		cycles := f.findCycles()
		cycles -= f.swapParallelLinks()
		if cycles == 1 {
			return true
		}
		if cycles < fewest {
			fewest, lastGain = cycles, round
		}
		if round-lastGain == patience || deadline.Err(ctx) != nil {
			return false
		}
		// Most augmenting paths are short, and a search for one that does not exist may
		// cover the board. So the limit starts low, and grows as the cycles get fewer.
		f.perturb(min(minSearch+len(f.free)*4/cycles, minSearch<<min(round, 16)))
	}
}

// minSearch is how many squares the search for an augmenting path may always look at.
const minSearch = 128

// forward holds the leaps to a later square. Each move is forward from one of its ends.
const forward leapSet = 0xf0

// findCycles makes a tree in the union-find forest of each cycle, and returns their number.
func (f *factor) findCycles() (cycles int) {
	cycles = len(f.free)
	for _, s := range f.free {
		f.parent[s] = s
		for leap := range members(f.links[s] &^ forward) {
			if f.unite(s, s+f.offsets[leap]) {
				cycles--
			}
		}
	}
	return cycles
}

func (f *factor) find(s square) square {
	for f.parent[s] != s {
		f.parent[s] = f.parent[f.parent[s]]
		s = f.parent[s]
	}
	return s
}

// flatten points each square straight to the root of its tree.
func (f *factor) flatten() {
	for _, s := range f.free {
		f.parent[s] = f.parent[f.parent[s]] // a parent is an earlier square, so it is done
	}
}

// unite puts two squares in one tree, and reports whether they were in two.
func (f *factor) unite(a, b square) bool {
	a, b = f.find(a), f.find(b)
	f.parent[max(a, b)] = min(a, b)
	return a != b
}

// swapParallelLinks joins cycles wherever two have parallel links a move apart, and
// returns how often. It swaps those links for the other two sides of their parallelogram.
func (f *factor) swapParallelLinks() (joined int) {
	f.flatten()
	for _, a := range f.free {
		for across := range members(f.moves[a] & forward) {
			b := a + f.offsets[across]
			parallel := f.links[a] & f.links[b]
			if parallel == 0 || f.parent[a] == f.parent[b] {
				continue
			}
			parallel &^= f.required[a] | f.required[b]
			if parallel == 0 {
				continue
			}
			along := bits.TrailingZeros8(parallel)
			isAllowed := f.moves[a+f.offsets[along]]>>across&1 != 0
			if isAllowed && f.unite(a, b) {
				f.toggle(a, along)
				f.toggle(b, along)
				f.toggle(a, across)
				f.toggle(a+f.offsets[along], across)
				joined++
			}
		}
	}
	return joined
}

// perturb turns random moves between cycles into links, enough of them to touch every
// cycle. It gives up once its failed searches have covered the board several times.
func (f *factor) perturb(limit int) {
	f.flatten()
	f.crossings = f.crossings[:0]
	for _, s := range f.free {
		for leap := range members(f.moves[s] & forward) {
			if f.parent[s] != f.parent[s+f.offsets[leap]] {
				f.crossings = append(f.crossings, newMove(s, leap))
			}
		}
	}
	f.random.Shuffle(len(f.crossings), func(i, j int) { f.crossings[i], f.crossings[j] = f.crossings[j], f.crossings[i] })
	wasted := 0
	for _, m := range f.crossings {
		a, leap := m.split()
		switch b := a + f.offsets[leap]; {
		case f.find(a) == f.find(b):
		case f.forceLink(a, leap, limit):
			f.unite(a, b) // the next round tells whether they are one cycle now
		case wasted > 4*len(f.free):
			return
		default:
			wasted += len(f.queue)
		}
	}
}

// forceLink makes a move a link, and reports whether it could. It takes another link from
// one of the move's squares, and repairs that by an augmenting path which starts with
// the move. That may shift a free end.
func (f *factor) forceLink(s square, leap, limit int) bool {
	if f.random.IntN(2) == 0 {
		s, leap = s+f.offsets[leap], opposite(leap)
	}
	old := f.pick(f.links[s])
	// The augmenting path may end on a free end, and so not give the other square a link back.
	mayIsolate := f.freeEnds > 0 && f.hasOneLink(s+f.offsets[old])
	if f.links[s]>>leap&1 != 0 || mayIsolate {
		return false
	}
	f.toggle(s, old)
	isRepaired := f.augment(s, 1<<leap, limit)
	if !isRepaired {
		f.toggle(s, old)
	}
	return isRepaired
}

// pick returns a random one of some leaps.
func (f *factor) pick(leaps leapSet) int {
	for range f.random.IntN(bits.OnesCount8(leaps)) {
		leaps &= leaps - 1
	}
	return bits.TrailingZeros8(leaps)
}
