// Package tsp solves small symmetric travelling salesman problems exactly.
//
// The method is branch and bound (this file) on the Held-Karp bound (bound.go,
// onetree.go), with strong branching (split.go), and iterated local search for
// good tours (improve.go). A branch is a set of required and forbidden edges
// (branch.go).
package tsp

import (
	"context"
	"slices"
)

const (
	// MaxCities is the size of the largest problem: a set of cities is one word.
	MaxCities = 64
	// NoEdge is the cost between two cities that may not follow each other.
	// Every other cost is from 0 to 255.
	NoEdge = 1 << 16
)

// A Problem asks for the shortest closed tour through all cities.
type Problem struct {
	Cost [][]int // symmetric
	// Step is a number that divides the length of every tour: 1, or more if
	// that is known. A branch ends once it cannot gain a whole Step.
	Step int
}

// Solve returns the shortest tour, as an order of the cities that starts with
// city 0, and true. If ctx ends first, it returns the best tour so far and
// false. It starts from first, a tour that must not use a NoEdge. Unless ctx
// ends, the same call gives the same tour.
func Solve(ctx context.Context, p Problem, first []int) (order []int, optimal bool) {
	order, optimal = first, len(first) <= 3 // three cities have only one tour
	if !optimal && ctx.Err() == nil {
		s := solver{Problem: p, best: newImprover(p.Cost, first), kicks: kicksPerBranch}
		s.best.kick(firstKicks, 0)
		optimal = s.search(ctx, newRoot(p.Cost), rootAscent)
		order = s.best.tour
	}
	at := slices.Index(order, 0)
	return slices.Concat(order[at:], order[:at]), optimal
}

// The search and the kicks take turns, so that neither a hard proof nor a
// well-hidden tour holds up the other.
const (
	firstKicks     = 100
	kicksPerBranch = 300
)

type solver struct {
	Problem
	best  *improver
	kicks int // in each branch
}

// cutoff is the greatest bound, scaled, that leaves room for a better tour.
func (s *solver) cutoff() int64 { return int64(s.best.length-s.Step) * scale }

// search finds the best tour in a branch, if that beats the best so far. It
// reports whether it finished.
func (s *solver) search(ctx context.Context, b branch, effort ascent) bool {
	if ctx.Err() != nil {
		return false
	}
	var use edgeUse
	tree, open := s.heldKarp(&b, effort, &use)
	if !open {
		return true
	}
	s.best.kick(s.kicks, int((tree.length-1)/scale)+s.Step) // until the tour meets the bound
	if tree.length > s.cutoff() || !s.dropCostlyEdges(&b, &tree) {
		return true
	}
	for _, child := range s.split(&b, tree.length, &use) {
		if !s.search(ctx, child, branchAscent) {
			return false
		}
	}
	return true
}
