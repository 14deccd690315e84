// Package tsp solves small symmetric travelling salesman problems exactly.
//
// The method is branch and cut, as in Applegate, Bixby, Chvátal and Cook, "The Traveling
// Salesman Problem: A Computational Study", 2006. It sees only a matrix of costs.
//
//   - solve.go searches the branches depth first, with strong branching.
//   - relaxation.go holds a branch as a linear program with a variable for each edge.
//   - simplex.go solves that by the dual simplex method.
//   - subtour.go finds violated subtour elimination constraints, by the minimum cut of
//     Stoer and Wagner ("A simple min-cut algorithm", 1997).
//   - zerohalf.go finds zero-half cuts (Caprara and Fischetti, "{0,1/2}-Chvátal-Gomory
//     cuts", 1996). They lift the many bounds that would tie with the cutoff.
//   - bound.go turns the solution into a safe bound (Neumaier and Shcherbina, "Safe bounds
//     in linear and mixed-integer linear programming", 2004).
//   - improve.go finds good tours by iterated local search.
//
// The simplex method works in floating point, but it only makes suggestions. Each
// cut, and each bound that ends a branch or drops an edge (bound.go), is worked out
// in integers, so no rounding can spoil a proof.
package tsp

import (
	"context"
	"math"
	"slices"

	"github.com/knight/knight/internal/deadline"
)

const (
	// MaxCities is the size of the largest problem: a set of cities is one word.
	MaxCities = 64
	// NoEdge is the cost between two cities that may not follow each other.
	// Every other cost is from 0 to 2^20.
	NoEdge = -1
)

// A Problem asks for the shortest tour through all cities.
type Problem struct {
	Cost [][]int // symmetric
	// Open asks for a path from city 0 to the last city. That is a tour which
	// must take the edge between those two, and pays nothing for it.
	Open bool
	// Step is a number that divides the difference in length between any two tours:
	// 1, or more if that is known. A branch ends once it cannot gain a whole Step.
	Step int
}

// Matrix returns a matrix of zeros, whose rows share one block of memory.
func Matrix[T any](rows, columns int) [][]T {
	matrix, cells := make([][]T, rows), make([]T, rows*columns)
	for i := range matrix {
		matrix[i] = cells[i*columns:][:columns:columns]
	}
	return matrix
}

// Solve returns the shortest tour, as an order of the cities that starts with
// city 0, or nil if there is none, and true. If ctx ends first, it returns the
// best tour so far, or nil, and false. It starts from the order first, which may
// be nil. Unless ctx ends, the same call gives the same tour.
func Solve(ctx context.Context, p Problem, first []int) (order []int, proven bool) {
	s := newSolver(p, first)
	proven = len(p.Cost) <= 3 // three cities have only one tour
	if first == nil || deadline.Err(ctx) == nil {
		s.best.descend()
	}
	if !proven && deadline.Err(ctx) == nil {
		proven = s.search(ctx, s.root())
	}
	return s.order(), proven
}

const (
	// The search and the kicks take turns, so that neither a hard proof nor a
	// well-hidden tour holds up the other.
	kicksPerBranch = 150
	cheapEdges     = 6 // at each city, to start the root with
	cutRounds      = 5 // of zero-half cuts in a branch, before it is split
	probes         = 4 // edges that strong branching tries
)

type solver struct {
	Problem
	best  *improver
	kicks int // in each branch
}

func newSolver(p Problem, first []int) *solver {
	if last := len(p.Cost) - 1; p.Open && last > 1 {
		p.Cost = slices.Clone(p.Cost)
		p.Cost[0], p.Cost[last] = slices.Clone(p.Cost[0]), slices.Clone(p.Cost[last])
		p.Cost[0][last], p.Cost[last][0] = 0, 0 // the edge that closes the path is free
	} else {
		p.Open = false // two cities have one edge, which the path needs for itself
	}
	return &solver{Problem: p, best: newImprover(p, first), kicks: kicksPerBranch}
}

// order returns the best tour from city 0 on, or nil if it is not legal.
func (s *solver) order() []int {
	if !s.best.isLegal() {
		return nil
	}
	at := slices.Index(s.best.tour, 0)
	order := slices.Concat(s.best.tour[at:], s.best.tour[:at])
	if s.Open && order[1] == len(order)-1 {
		slices.Reverse(order[1:])
	}
	return order
}

// cutoff is the greatest bound that leaves room for a better tour.
func (s *solver) cutoff() int {
	if !s.best.isLegal() {
		return int(s.best.penalty - 1)
	}
	return int(s.best.length) - s.Step
}

// root returns the first branch. Only each city's cheapest edges, and those of the
// best tour, have columns in it. Its bound then rules out most of the others, which
// keeps the tableau narrow. Without a legal tour there is no cutoff to rule them out
// by, so every edge gets a column.
func (s *solver) root() *relaxation {
	r := newRelaxation(s.Cost)
	var wanted [MaxCities]set
	for i, city := range s.best.tour {
		wanted[city] = 1 << s.best.tour[(i+1)%r.cities]
		for _, other := range s.best.near[city][:min(cheapEdges, r.cities-1)] {
			wanted[city] |= 1 << other
		}
	}
	r.addEdges(func(e int) bool {
		from, to := r.edges[e].from, r.edges[e].to
		return (wanted[from]>>to|wanted[to]>>from)&1 != 0 || !s.best.isLegal()
	})
	if s.Open {
		r.fix(slices.IndexFunc(r.columns, func(v variable) bool {
			return v.isEdge() && r.edges[v.edge].from == r.cities-1 && r.edges[v.edge].to == 0
		}), 1)
	}
	return r
}

// search finds the best tour in a branch, if that beats the best so far. It
// reports whether it finished.
func (s *solver) search(ctx context.Context, r *relaxation) bool {
	if deadline.Err(ctx) != nil {
		return false
	}
	if !s.optimise(r) {
		return true
	}
	unbeatable := int64(math.Ceil(r.objective()-margin)) + int64(s.Step) - 1 // within this branch
	s.best.kick(s.kicks, unbeatable)
	for rounds := 0; ; {
		// Fixed and newly added edges may move the solution, so it is solved again.
		if !r.dropCostlyEdges(s.cutoff()) || !s.optimise(r) {
			return true
		}
		if tour := r.tour(); tour != nil && s.best.measure(tour) < s.best.length {
			s.best.offer(tour)
			continue
		}
		cuts := r.subtourCuts()
		if cuts == nil && rounds < cutRounds {
			cuts = r.zeroHalfCuts()
			rounds++
		}
		if !r.addCuts(cuts) {
			break
		}
		if deadline.Err(ctx) != nil {
			return false
		}
		if !s.optimise(r) {
			return true
		}
	}
	for _, child := range s.split(r) {
		if !s.search(ctx, child) {
			return false
		}
	}
	return true
}

// margin is more than rounding and perturbed costs add to an objective.
const margin = 0.01

// optimise solves the linear program of r, and reports whether it may still hold a better tour.
func (s *solver) optimise(r *relaxation) bool {
	limit := float64(s.cutoff()) + margin
	r.dualSimplex(limit)
	return r.objective() < limit || !r.bound().exceeds(s.cutoff())
}

// split divides a branch into the tours with some edge and those without, and
// returns the parts that may hold a better tour.
//
// It chooses by strong branching: it tries several edges, and takes the one
// that lifts both parts' bounds most. Small costs make so many ties that most
// edges lift nothing.
func (s *solver) split(r *relaxation) (best []*relaxation) {
	bestScore, before := 0.0, r.objective()
	for _, column := range r.mostFractional(probes) {
		var open []*relaxation
		score := 1.0
		for _, value := range []int{1, 0} {
			part := r.clone()
			part.fix(column, value)
			if s.optimise(part) {
				open = append(open, part)
				// The small addition lets a gain in one part count when the other has none.
				score *= max(part.objective()-before, 0) + 1e-6
			}
		}
		if len(open) < 2 {
			return open
		}
		if best == nil || score > bestScore {
			best, bestScore = open, score
		}
	}
	return best
}
