package tsp

import "slices"

// probes is the number of edges that strong branching tries.
const probes = 20

// split divides a branch into the tours with some edge and those without, and
// returns the parts that may hold a better tour.
//
// It chooses by strong branching: it tries several edges, and takes the one
// that lifts both parts' bounds most. Small costs make so many ties that most
// edges lift nothing, and a rule that does not try them can double the work
// again and again for no gain.
func (s *solver) split(b *branch, bound int64, use *edgeUse) []branch {
	best, bestScore := []branch{*b}, int64(0) // with no edge left to decide, its next 1-tree settles it
	for _, e := range use.mostDoubtful(b, probes) {
		parts := [2]branch{*b, *b}
		parts[0].require(int(e.from), int(e.to))
		parts[1].forbid(int(e.from), int(e.to))
		var open []branch
		score := int64(1)
		for _, part := range parts {
			if !part.propagate() {
				continue
			}
			if tree, isOpen := s.heldKarp(&part, probeAscent, nil); isOpen {
				// The allowance lets a gain on one side count when the other has none.
				open, score = append(open, part), score*max(tree.length-bound+scale/20, 1)
			}
		}
		if len(open) < 2 {
			return open
		}
		if score > bestScore {
			best, bestScore = open, score
		}
	}
	return best
}

// edgeUse counts how many of the recent 1-trees held each edge.
type edgeUse struct {
	trees int
	held  [MaxCities][MaxCities]uint16
}

func (u *edgeUse) add(edges []edge) {
	u.trees++
	for _, e := range edges {
		u.held[e.from][e.to]++
	}
}

// mostDoubtful returns up to n undecided edges: those whose share of the
// 1-trees is nearest one half.
func (u *edgeUse) mostDoubtful(b *branch, n int) []edge {
	var edges []edge
	for from := range b.cities {
		for to := range members(b.undecided(from) & (1<<from - 1)) {
			edges = append(edges, edge{uint8(from), uint8(to)})
		}
	}
	doubt := func(e edge) int {
		in := int(u.held[e.from][e.to] + u.held[e.to][e.from])
		return min(in, u.trees-in)
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return doubt(b) - doubt(a) })
	return edges[:min(n, len(edges))]
}
