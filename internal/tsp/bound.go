package tsp

// An ascent says how hard to work on a bound.
type ascent struct {
	steps    int // at most
	patience int // steps with no gain before the step size halves
}

var (
	rootAscent   = ascent{steps: 300, patience: 15}
	branchAscent = ascent{steps: 40, patience: 5}
	probeAscent  = ascent{steps: 20, patience: 4}
)

// maxPenalty keeps every sum far from overflow. Any penalties give a true bound.
const maxPenalty = 1 << 26

// heldKarp raises the branch's bound by subgradient steps: a city with too many
// edges in the lightest 1-tree gets a higher penalty, and a leaf a lower one. It
// returns the heaviest of those 1-trees, whose penalties it leaves in b, or
// false if the branch has no more to give. Unless use is nil, it counts the later
// 1-trees there.
func (s *solver) heldKarp(b *branch, effort ascent, use *edgeUse) (best oneTree, open bool) {
	const one = 256 // in pace and direction
	var (
		tree        oneTree
		bestPenalty [MaxCities]int64
		direction   [MaxCities]int64
		pace        = int64(one)
		idle        int
	)
	for step := range effort.steps {
		if !s.lightestOneTree(b, &tree) || tree.length > s.cutoff() {
			return best, false
		}
		if use != nil && step >= effort.steps/2 {
			use.add(tree.edges[:b.cities])
		}
		if step == 0 || tree.length > best.length {
			best, bestPenalty, idle = tree, b.penalty, 0
		} else if idle++; idle == effort.patience {
			pace, idle = pace/2, 0
		}
		if tree.isTour(b.cities) {
			s.best.offer(tree.tour(b.cities))
			return best, false
		}

		// Polyak's step, along the subgradient with half of the last direction added.
		var norm int64
		for i, degree := range tree.degree[:b.cities] {
			direction[i] = int64(degree-2)*one + direction[i]/2
			norm += direction[i] * direction[i]
		}
		gap := int64(s.best.length)*scale - tree.length
		for i := range b.cities {
			penalty := b.penalty[i] + pace*gap*direction[i]/max(norm, one*one)
			b.penalty[i] = max(-maxPenalty, min(penalty, maxPenalty))
		}
	}
	b.penalty = bestPenalty
	return best, true
}

// dropCostlyEdges forbids each edge whose reduced cost lifts the bound over the
// cutoff: to enter the lightest 1-tree, an edge must push out the heaviest
// undecided edge of the cycle that it closes. It reports whether the branch
// may still hold a tour.
func (s *solver) dropCostlyEdges(b *branch, t *oneTree) bool {
	const none = -1 << 50 // a cycle of required edges lets nothing in
	removable := func(e edge) int64 {
		if b.required[e.from]>>e.to&1 != 0 {
			return none
		}
		return s.weight(b, int(e.from), int(e.to))
	}
	slack := s.cutoff() - t.length
	drop := func(i, j int, pushedOut int64) {
		if b.undecided(i)>>j&1 != 0 && s.weight(b, i, j)-pushedOut > slack {
			b.forbid(i, j)
		}
	}

	var heaviest [MaxCities][MaxCities]int64 // on the tree's path between two cities
	heaviest[1][1] = none
	inside := set(1 << 1)
	for _, e := range t.edges[:b.cities-2] {
		from, to, weight := int(e.from), int(e.to), removable(e)
		for other := range members(inside) {
			heaviest[to][other] = max(heaviest[from][other], weight)
			heaviest[other][to] = heaviest[to][other]
			drop(to, other, heaviest[to][other])
		}
		heaviest[to][to] = none
		inside |= 1 << to
	}
	atZero := max(removable(t.edges[b.cities-2]), removable(t.edges[b.cities-1]))
	for other := range members(inside) {
		drop(0, other, atZero)
	}
	return b.propagate()
}
