package tsp

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBoundNeverExceedsTheOptimum(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	lifted := 0
	for i := range 1500 {
		cost, first := randomProblem(random)
		if i%3 == 0 {
			cost, first = clusteredProblem(random)
		}
		optimum := subsetProgram(Problem{Cost: cost})
		r := newRelaxation(cost)
		bound := func() int64 {
			r.dualSimplex(1 << 16)
			if r.bound().exceeds(optimum) {
				t.Fatalf("%v: the bound is %d/%d, and the optimum %d", cost, r.bound().length, r.scale(), optimum)
			}
			return r.bound().length
		}
		partial := newRelaxation(cost)
		partial.addEdges(func(int) bool { return random.IntN(3) > 0 })
		if partial.dualSimplex(float64(optimum + 10)); partial.bound().exceeds(optimum) {
			t.Fatalf("%v: with edges pending, the bound is over the optimum", cost)
		}
		r.addEdges(func(int) bool { return true })
		for range 20 {
			before, cuts := bound(), r.subtourCuts()
			isZeroHalf := cuts == nil
			if isZeroHalf {
				cuts = r.zeroHalfCuts()
			}
			checkCuts(t, r, cuts, first, random)
			if r.addCuts(cuts); isZeroHalf && bound() > before+r.scale()/100 {
				lifted++
			}
		}

		// Nor does it if the simplex method has gone wrong, as by leaning on a loose cut.
		r.addCuts([]*constraint{{limit: []int{50, maxWeight}[i/6%2]}})
		for j := range r.columns {
			r.columns[j].reducedCost += []float64{0, random.NormFloat64(), 1e4 * random.NormFloat64(), 1e10 * random.NormFloat64(), 1e300, math.NaN()}[random.IntN(1+i%6)]
		}
		if r.bound().exceeds(optimum) {
			t.Fatalf("%v: spoilt multipliers give a bound over the optimum", cost)
		}
	}
	if lifted < 100 {
		t.Errorf("zero-half cuts lifted only %d bounds", lifted)
	}
}

// checkCuts holds that random tours satisfy each cut, and the solution does not.
func checkCuts(t *testing.T, r *relaxation, cuts []*constraint, order []int, random *rand.Rand) {
	shares := maps.Collect(r.usedEdges())
	for _, cut := range cuts {
		sum := 0.0
		for _, term := range cut.terms {
			sum += float64(term.coefficient) * shares[int(term.edge)]
		}
		if sum <= float64(cut.limit) {
			t.Fatalf("the solution satisfies the cut %v", cut)
		}
		for range 50 {
			random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
			sum := 0
			for _, term := range cut.terms {
				e := r.edges[term.edge]
				if apart := slices.Index(order, e.from) - slices.Index(order, e.to); apart*apart == 1 || apart*apart == (r.cities-1)*(r.cities-1) {
					sum += int(term.coefficient)
				}
			}
			if sum > cut.limit && !usesMissingEdge(r, order) {
				t.Fatalf("the tour %v breaks the cut %v", order, cut)
			}
		}
	}
}

func usesMissingEdge(r *relaxation, order []int) bool {
	for i, a := range order {
		b := order[(i+1)%len(order)]
		if !slices.ContainsFunc(r.edges, func(e edge) bool { return e.from == max(a, b) && e.to == min(a, b) }) {
			return true
		}
	}
	return false
}

// TestEmptyBranchIsProvenEmpty fixes three edges at one city.
func TestEmptyBranchIsProvenEmpty(t *testing.T) {
	cost, first := clusteredProblem(rand.New(rand.NewPCG(1, 1)))
	s := newSolver(Problem{Cost: cost, Step: 1}, first)
	s.best.length, s.best.penalty = 5e7, 6e7
	r := newRelaxation(cost)
	r.addEdges(func(int) bool { return true })
	for j, v := range r.columns {
		if e := r.edges[v.edge]; v.isEdge() && e.to == 0 && e.from <= 3 {
			r.fix(j, 1)
		}
	}
	if s.optimise(r) {
		t.Errorf("the bound is only %d", r.bound().length/r.scale())
	}
}

func TestScaleGivesWayToLargeMultipliers(t *testing.T) {
	r := newRelaxation([][]int{{0, 1, 1}, {1, 0, 1}, {1, 1, 0}})
	for multiplier, want := range map[float64]int64{5: 1 << 20, -(1 << 24): 1 << 10, 1e300: 1} {
		if r.columns[1].reducedCost = multiplier; r.bound().scale != want {
			t.Errorf("for %g, the scale is %d", multiplier, r.bound().scale)
		}
	}
}
