package tsp

import "math"

// Each product here is converted to float64 before it is added. That keeps the
// compiler from fusing the two steps, so that every machine finds the same tour.

// tolerance is the least amount that does not count as a rounding error.
const tolerance = 1e-7

// objective returns the length of the solution, by the perturbed costs. The dual
// simplex method only ever raises it, so it estimates the bound at every step.
func (r *relaxation) objective() (length float64) {
	if r.infeasible {
		return math.Inf(1)
	}
	for e, share := range r.usedEdges() {
		length += float64(r.edges[e].perturbed * share)
	}
	return length
}

// dualSimplex pivots until the solution is within all bounds, or its objective
// reaches limit. Every variable has two bounds, so any basis can start it.
func (r *relaxation) dualSimplex(limit float64) {
	r.infeasible = false
	objective := r.objective()
	for range 20 * len(r.tableau) { // ample; a branch that stalls is split
		row, excess := r.leavingRow()
		if row < 0 || objective >= limit+tolerance {
			return
		}
		column := r.enteringColumn(row, excess)
		if column < 0 {
			r.followRay(row, excess, limit-objective)
			return
		}
		step := excess / r.tableau[row][column]
		objective += float64(step * r.columns[column].reducedCost)
		r.move(column, step)
		r.pivot(row, column)
	}
}

// leavingRow returns the row whose variable is farthest out of its bounds, or -1.
// The excess is negative below the lower bound.
func (r *relaxation) leavingRow() (row int, excess float64) {
	row, excess = -1, tolerance
	for i, j := range r.basis {
		v := &r.columns[j]
		if over := v.value - float64(v.upper); over > math.Abs(excess) {
			row, excess = i, over
		} else if under := v.value - float64(v.lower); -under > math.Abs(excess) {
			row, excess = i, under
		}
	}
	return row, excess
}

// enteringColumn is the ratio test. It returns the variable that can bring a row
// within its bounds most cheaply, or -1 if none can.
func (r *relaxation) enteringColumn(row int, excess float64) int {
	best, least := -1, math.Inf(1)
	for j, a := range r.tableau[row] {
		if math.Abs(a) < tolerance {
			continue
		}
		v := &r.columns[j]
		mustRise, canRise := (a > 0) == (excess > 0), v.value < float64(v.upper)-0.5
		if v.basic || v.isFixed() || mustRise != canRise {
			continue
		}
		// The small addition prefers a large pivot in a tie, which rounds less.
		if ratio := (math.Abs(v.reducedCost) + 1e-11) / math.Abs(a); ratio < least {
			best, least = j, ratio
		}
	}
	return best
}

// followRay handles a row that no pivot can bring within its bounds, which means that
// the branch is infeasible and the dual unbounded. It moves the dual solution along
// that ray until the bound has risen by well over gap, so that bound can prove it.
func (r *relaxation) followRay(row int, excess, gap float64) {
	for j, a := range r.tableau[row] {
		r.columns[j].reducedCost -= float64(a * (2*gap + 1) / excess)
	}
	r.infeasible = true
}

// move changes a variable that is not basic, and the basic ones with it.
func (r *relaxation) move(column int, step float64) {
	r.columns[column].value += step
	for i, row := range r.tableau {
		r.columns[r.basis[i]].value -= float64(step * row[column])
	}
}

// pivot puts a column in the basis, in place of a row's.
func (r *relaxation) pivot(row, column int) {
	pivotRow := r.tableau[row]
	inverse := 1 / pivotRow[column]
	r.nonzero = r.nonzero[:0]
	for j, a := range pivotRow {
		if a == 0 {
			continue
		}
		if math.Abs(a) > 1e-11 {
			pivotRow[j] = a * inverse
			r.nonzero = append(r.nonzero, j)
		} else {
			pivotRow[j] = 0 // a rounding error
		}
	}
	for i, other := range r.tableau {
		if factor := other[column]; i != row && math.Abs(factor) > 1e-11 {
			for _, j := range r.nonzero {
				other[j] -= float64(factor * pivotRow[j])
			}
			other[column] = 0
		}
	}
	factor := r.columns[column].reducedCost
	for _, j := range r.nonzero {
		r.columns[j].reducedCost -= float64(factor * pivotRow[j])
	}
	leaving := &r.columns[r.basis[row]]
	leaving.basic = false
	leaving.value = math.Round(leaving.value)
	r.basis[row] = column
	r.columns[column].basic = true
}

// fix sets both bounds of an edge.
func (r *relaxation) fix(column, value int) {
	v := &r.columns[column]
	v.lower, v.upper = value, value
	if !v.basic && v.value != float64(value) {
		r.move(column, float64(value)-v.value)
	}
}

func subtractMultiple(row, other []float64, factor float64) {
	if factor != 0 {
		for j, a := range other {
			row[j] -= float64(factor * a)
		}
	}
}
