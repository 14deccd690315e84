package tsp

import (
	"math"
	"math/bits"
	"slices"
)

// scale is the unit of cost in bounds and penalties. They are integers, so no
// rounding can spoil a proof or make two machines disagree.
const scale = 1 << 12

// A oneTree is a spanning tree of all cities but city 0, and two edges at city
// 0. Every tour is one, so the lightest is a lower bound on the tours.
type oneTree struct {
	// edges holds as many as there are cities. Up to the last two, which are at
	// city 0, each joins a new city to one that came before it or to city 1.
	edges  [MaxCities]edge
	degree [MaxCities]int8
	length int64 // scaled, and less twice each penalty, so that a tour keeps its own
}

type edge struct{ from, to uint8 }

// weight is the cost of an edge with the penalties of its ends.
func (s *solver) weight(b *branch, i, j int) int64 {
	return int64(s.Cost[i][j])*scale + b.penalty[i] + b.penalty[j]
}

// A key is an edge with its weight in the high bits, so that min picks the
// lighter of two. Required edges come before all others.
type key = int64

const noKey key = math.MaxInt64

func (s *solver) key(b *branch, from, to int) key {
	return (s.weight(b, from, to)-int64(b.required[from]>>to&1)<<44)<<16 | key(from<<8|to)
}

// lightestOneTree fills in t by Prim's method, and reports whether the branch has a 1-tree.
func (s *solver) lightestOneTree(b *branch, t *oneTree) bool {
	*t = oneTree{}
	added := 0
	add := func(k key) (to int) {
		from, to := int(uint8(k>>8)), int(uint8(k))
		t.edges[added] = edge{uint8(from), uint8(to)}
		t.degree[from]++
		t.degree[to]++
		t.length += s.weight(b, from, to) - 2*b.penalty[added]
		added++
		return to
	}

	var nearest [MaxCities]key
	for i := range nearest {
		nearest[i] = noKey
	}
	outside := ^set(0) >> (MaxCities - b.cities) &^ 0b11
	var fringe set
	for last := 1; outside != 0; outside &^= 1 << last {
		for to := range members(b.allowed[last] & outside) {
			nearest[to] = min(nearest[to], s.key(b, last, to))
		}
		fringe = (fringe | b.allowed[last]) & outside
		next := noKey
		for to := range members(fringe) {
			next = min(next, nearest[to])
		}
		if next == noKey {
			return false
		}
		last = add(next)
	}

	first, second := noKey, noKey
	for to := range members(b.allowed[0]) {
		k := s.key(b, 0, to)
		first, second = min(first, k), min(second, max(first, k))
	}
	if second == noKey {
		return false
	}
	add(first)
	add(second)
	return true
}

// isTour reports whether every degree is 2. They add up to that on average.
func (t *oneTree) isTour(cities int) bool { return slices.Max(t.degree[:cities]) == 2 }

// tour returns the order of the cities in a 1-tree that is a tour.
func (t *oneTree) tour(cities int) []int {
	var next [MaxCities]set
	for _, e := range t.edges[:cities] {
		next[e.from] |= 1 << e.to
		next[e.to] |= 1 << e.from
	}
	order := make([]int, cities)
	for i := 1; i < cities; i++ {
		order[i] = bits.TrailingZeros64(next[order[i-1]])
		next[order[i]] &^= 1 << order[i-1]
	}
	return order
}
