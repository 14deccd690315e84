package tsp

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A set holds cities, one to a bit.
type set = uint64

func members(s set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros64(s)) {
			s &= s - 1
		}
	}
}

type edge struct {
	from, to, cost int
	perturbed      float64 // the cost, a little higher to break ties
}

// A constraint says that its terms add up to at most limit, or exactly to it.
// No coefficient is negative. A constraint is never changed, so branches share it.
type constraint struct {
	terms []term
	limit int
}

type term struct{ edge, coefficient int32 }

// A variable is the share of an edge in the tour, or the slack of a constraint.
type variable struct {
	edge         int // if constraint is nil
	constraint   *constraint
	lower, upper int
	value        float64
	reducedCost  float64
	basic        bool
}

func (v *variable) isEdge() bool { return v.constraint == nil }

func (v *variable) isFixed() bool { return v.lower == v.upper }

// fractionality is how far the value is from 0 or 1.
func (v *variable) fractionality() float64 { return min(v.value, 1-v.value) }

// A relaxation is a branch: a linear program that every better tour in the branch
// satisfies. Its first constraints give each city two edges; the others are cuts.
type relaxation struct {
	cities  int
	edges   []edge // all of the problem's
	pending []int  // edges that have no column yet

	columns []variable  // an edge that has none, and is not pending, is not in the tour
	tableau [][]float64 // a row for each constraint
	basis   []int       // the column that each row solves for

	infeasible bool  // the simplex method has found no solution
	nonzero    []int // scratch space for pivot
}

// maxRows keeps a tableau small, and the sums in a bound far from overflow.
const maxRows = 256

// newRelaxation returns the root branch, with all its edges pending.
func newRelaxation(cost [][]int) *relaxation {
	n := len(cost)
	r := &relaxation{cities: n, edges: make([]edge, 0, n*(n-1)/2), tableau: Matrix[float64](n, n)}
	random := rand.New(rand.NewPCG(1, 2))
	degrees, terms := make([]constraint, n), Matrix[term](n, n)
	r.columns, r.basis = make([]variable, 0, n+min(cap(r.edges), cheapEdges*n)), make([]int, 0, n)
	for from, row := range cost {
		degrees[from] = constraint{terms: terms[from][:0], limit: 2}
		r.columns = append(r.columns, variable{constraint: &degrees[from], value: 2, basic: true})
		r.tableau[from][from] = 1
		r.basis = append(r.basis, from)
		for to, c := range row[:from] {
			if c != NoEdge {
				t := term{int32(len(r.edges)), 1}
				degrees[from].terms = append(degrees[from].terms, t)
				degrees[to].terms = append(degrees[to].terms, t)
				r.edges = append(r.edges, edge{from, to, c, float64(c) + float64(random.Float64()*margin/(2*MaxCities))})
			}
		}
	}
	r.pending = make([]int, len(r.edges))
	for e := range r.pending {
		r.pending[e] = e
	}
	return r
}

// addEdges gives a column to each pending edge that is wanted. It must come before
// any cut, while column i is the slack of city i: an edge's column and reduced cost
// are then the sums of those of its two cities.
func (r *relaxation) addEdges(wanted func(e int) bool) {
	first := len(r.columns)
	r.pending = slices.DeleteFunc(r.pending, func(e int) bool {
		if !wanted(e) {
			return false
		}
		edge := &r.edges[e]
		reducedCost := edge.perturbed + r.columns[edge.from].reducedCost + r.columns[edge.to].reducedCost
		r.columns = append(r.columns, variable{edge: e, upper: 1, reducedCost: reducedCost})
		return true
	})
	old := r.tableau
	r.tableau = Matrix[float64](len(old), len(r.columns))
	for i, row := range r.tableau {
		for j := copy(row, old[i]); j < len(row); j++ {
			edge := &r.edges[r.columns[j].edge]
			row[j] = row[edge.from] + row[edge.to]
		}
	}
	for j := first; j < len(r.columns); j++ {
		if r.columns[j].reducedCost < 0 {
			r.move(j, 1)
		}
	}
}

func (r *relaxation) clone() *relaxation {
	c := *r
	c.columns, c.basis = slices.Clone(r.columns), slices.Clone(r.basis)
	c.tableau = Matrix[float64](len(r.tableau), len(r.columns))
	for i, row := range r.tableau {
		copy(c.tableau[i], row)
	}
	return &c
}

// usedEdges yields the edges that have a share in the solution, and that share.
func (r *relaxation) usedEdges() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for j := range r.columns {
			if v := &r.columns[j]; v.isEdge() && math.Abs(v.value) > tolerance && !yield(v.edge, v.value) {
				return
			}
		}
	}
}

// addCuts adds the cuts that there is room for, and reports whether there were
// any. It first removes the edges that are fixed at 0 and the cuts that no longer bind.
func (r *relaxation) addCuts(cuts []*constraint) bool {
	var kept []int                       // columns
	place := make([]int, len(r.columns)) // of each column in kept, or -1
	for j := range r.columns {
		v := &r.columns[j]
		isLooseCut := !v.isEdge() && !v.isFixed() && v.basic && v.value > 0.01
		isDeadEdge := v.isEdge() && v.upper == 0 && !v.basic
		if isLooseCut || isDeadEdge {
			place[j] = -1
		} else {
			place[j] = len(kept)
			kept = append(kept, j)
		}
	}
	old, rows := *r, 0
	for _, j := range old.basis {
		if place[j] >= 0 {
			rows++
		}
	}
	cuts = cuts[:min(len(cuts), maxRows-rows)]
	r.tableau = Matrix[float64](rows+len(cuts), len(kept)+len(cuts))
	r.columns = make([]variable, len(kept), len(kept)+len(cuts))
	r.basis = nil
	for k, j := range kept {
		r.columns[k] = old.columns[j]
	}
	for i, basic := range old.basis {
		if place[basic] >= 0 {
			row := r.tableau[len(r.basis)]
			for k, j := range kept {
				row[k] = old.tableau[i][j]
			}
			r.basis = append(r.basis, place[basic])
		}
	}
	for _, cut := range cuts {
		r.addRow(cut)
	}
	return len(cuts) > 0
}

// addRow fills the next row of the tableau, with the cut's slack in the basis.
func (r *relaxation) addRow(cut *constraint) {
	row, slack := r.tableau[len(r.basis)], float64(cut.limit)
	coefficients := make([]int32, len(r.edges))
	for _, t := range cut.terms {
		coefficients[t.edge] = t.coefficient
	}
	for j := range r.columns {
		if v := &r.columns[j]; v.isEdge() {
			row[j] = float64(coefficients[v.edge])
			slack -= float64(row[j] * v.value)
		}
	}
	for i, basic := range r.basis {
		subtractMultiple(row, r.tableau[i], row[basic])
	}
	row[len(r.columns)] = 1
	r.basis = append(r.basis, len(r.columns))
	r.columns = append(r.columns, variable{constraint: cut, upper: max(cut.limit, 1), value: slack, basic: true})
}

// mostFractional returns the columns of up to n edges that are not fixed, those
// whose share is nearest one half first.
func (r *relaxation) mostFractional(n int) (columns []int) {
	for j := range r.columns {
		if v := &r.columns[j]; v.isEdge() && !v.isFixed() {
			columns = append(columns, j)
		}
	}
	slices.SortStableFunc(columns, func(a, b int) int {
		return cmp.Compare(r.columns[b].fractionality(), r.columns[a].fractionality())
	})
	n = min(n, len(columns))
	for n > 1 && r.columns[columns[n-1]].fractionality() < tolerance {
		n--
	}
	return columns[:n]
}

// tour returns the order of the cities if the solution rounds to a tour, or nil.
// A fixed edge counts by its bound, whatever the simplex method has made of it.
func (r *relaxation) tour() []int {
	var next [MaxCities]set
	for j := range r.columns {
		if v := &r.columns[j]; v.isEdge() && (v.lower == 1 || v.upper == 1 && v.value > 0.5) {
			e := r.edges[v.edge]
			next[e.from] |= 1 << e.to
			next[e.to] |= 1 << e.from
		}
	}
	order, seen := []int{0}, set(1)
	for city := 0; next[city]&^seen != 0; {
		city = bits.TrailingZeros64(next[city] &^ seen)
		order = append(order, city)
		seen |= 1 << city
	}
	if len(order) < r.cities || next[order[r.cities-1]]&1 == 0 {
		return nil
	}
	return order
}
