package tsp

import "math"

// A bound is a proof, in integers, that no tour in a branch is shorter than length.
//
// It is the Lagrangian bound. For any multipliers of the constraints, a tour's length
// is the sum of the multiplied limits, plus each variable times its reduced cost (its
// own cost less its multiplied coefficients). That sum is least with each variable at
// one of its bounds. So the simplex method's multipliers need not be exact, or even right.
type bound struct {
	scale        int64 // what a length of 1 counts as
	length       int64
	reducedCosts []int64 // by edge
}

func (b bound) exceeds(length int) bool { return b.length > int64(length)*b.scale }

// maxMultiplier is the limit of a scaled multiplier. With maxRows and maxWeight,
// it keeps every sum below 2^62.
const maxMultiplier = 1 << 34

// scale returns the finest scale, up to 2^20, at which the multipliers are within their limit.
func (r *relaxation) scale() int64 {
	scale := int64(1 << 20)
	for j := range r.columns {
		v := &r.columns[j]
		for !v.isEdge() && scale > 1 && math.Abs(v.reducedCost)*float64(scale) > maxMultiplier {
			scale /= 2
		}
	}
	return scale
}

func (r *relaxation) bound() bound {
	scale := r.scale()
	b := bound{scale: scale, reducedCosts: make([]int64, len(r.edges))}
	least := func(v *variable, reducedCost int64) int64 {
		return min(reducedCost*int64(v.lower), reducedCost*int64(v.upper))
	}
	for j := range r.columns {
		v := &r.columns[j]
		if v.isEdge() {
			b.reducedCosts[v.edge] += int64(r.edges[v.edge].cost) * scale
		} else if math.Abs(v.reducedCost) <= maxMultiplier { // which is false for NaN too
			multiplier := int64(-v.reducedCost * float64(scale))
			b.length += multiplier*int64(v.constraint.limit) + least(v, -multiplier)
			for _, t := range v.constraint.terms {
				b.reducedCosts[t.edge] -= multiplier * int64(t.coefficient)
			}
		}
	}
	for j := range r.columns {
		if v := &r.columns[j]; v.isEdge() {
			b.length += least(v, b.reducedCosts[v.edge])
		}
	}
	for _, e := range r.pending {
		b.reducedCosts[e] += int64(r.edges[e].cost) * scale
		b.length += min(b.reducedCosts[e], 0)
	}
	return b
}

// dropCostlyEdges is reduced-cost fixing. It fixes each edge whose other value
// would lift the bound over the cutoff, and gives the pending edges that are left
// their columns. It reports whether the branch may still hold a tour within the cutoff.
func (r *relaxation) dropCostlyEdges(cutoff int) bool {
	b := r.bound()
	if b.exceeds(cutoff) {
		return false
	}
	room := int64(cutoff)*b.scale - b.length
	if len(r.pending) > 0 {
		r.addEdges(func(e int) bool { return b.reducedCosts[e] <= room })
		r.pending = nil
	}
	for j := range r.columns {
		if v := &r.columns[j]; v.isEdge() && !v.isFixed() {
			if b.reducedCosts[v.edge] > room {
				r.fix(j, 0)
			} else if -b.reducedCosts[v.edge] > room {
				r.fix(j, 1)
			}
		}
	}
	return true
}
