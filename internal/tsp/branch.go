package tsp

import (
	"iter"
	"math/bits"
)

// A set holds cities, one to a bit.
type set = uint64

func members(s set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros64(s)&(MaxCities-1)) {
			s &= s - 1
		}
	}
}

// A branch stands for the tours that use all required edges and only allowed ones.
type branch struct {
	cities   int
	allowed  [MaxCities]set // includes required
	required [MaxCities]set
	penalty  [MaxCities]int64 // scaled; a branch starts from its parent's
}

func newRoot(cost [][]int) branch {
	b := branch{cities: len(cost)}
	for i, row := range cost {
		for j, c := range row {
			if i != j && c != NoEdge {
				b.allowed[i] |= 1 << j
			}
		}
	}
	return b
}

func (b *branch) undecided(i int) set { return b.allowed[i] &^ b.required[i] }

func (b *branch) require(i, j int) {
	b.required[i] |= 1 << j
	b.required[j] |= 1 << i
}

func (b *branch) forbid(i, j int) {
	b.allowed[i] &^= 1 << j
	b.allowed[j] &^= 1 << i
}

// propagate decides the edges that follow from each city having exactly two,
// and reports whether that can still hold.
func (b *branch) propagate() bool {
	for changed := true; changed; {
		changed = false
		for i := range b.cities {
			allowed, required := bits.OnesCount64(b.allowed[i]), bits.OnesCount64(b.required[i])
			if allowed < 2 || required > 2 {
				return false
			}
			if allowed != 2 && required != 2 {
				continue
			}
			for j := range members(b.undecided(i)) {
				if changed = true; allowed == 2 {
					b.require(i, j)
				} else {
					b.forbid(i, j)
				}
			}
		}
	}
	return true
}
