package tsp

import (
	"cmp"
	"math/bits"
	"slices"
)

// A zero-half cut is half the sum of some constraints, rounded down. If the sum's
// limit is odd, the rounding cuts off fractional solutions and no tour. Blossom
// and comb inequalities are cuts of this kind.

const (
	cutsPerRound = 8
	minViolation = 0.01    // a cut that the solution breaks by less is not worth a row
	maxWeight    = 1 << 16 // the most that a cut's limit and coefficients may add up to
)

// A rowSet has a bit for each row of a tableau, or for each basic variable.
type rowSet [maxRows / 64]uint64

func (s *rowSet) has(i int) bool { return s[i/64]>>(i%64)&1 != 0 }

func (s *rowSet) flip(i int) { s[i/64] ^= 1 << (i % 64) }

func (s *rowSet) xor(other *rowSet) {
	for i := range s {
		s[i] ^= other[i]
	}
}

// A sum is some constraints added up, modulo 2.
type sum struct {
	constraints rowSet
	odd         rowSet // the fractional variables that have an odd coefficient
	oddLimit    bool   // with each variable at its nearer bound moved to the limit's side
}

// zeroHalfCuts returns zero-half cuts that the solution breaks.
//
// A sum with an odd limit gains one half by the rounding. It loses half of each
// constraint's slack, and of the fractionality of each edge with an odd
// coefficient. Gaussian elimination modulo 2 removes the greatest losses first.
func (r *relaxation) zeroHalfCuts() (cuts []*constraint) {
	var lossy []*variable // only basic variables are off their bounds
	for _, j := range r.basis {
		if v := &r.columns[j]; v.loss() > tolerance {
			lossy = append(lossy, v)
		}
	}
	slices.SortStableFunc(lossy, func(a, b *variable) int { return cmp.Compare(b.loss(), a.loss()) })
	constraints, sums := r.parities(lossy)

	type candidate struct {
		constraints rowSet
		loss        float64
	}
	var found []candidate
	consider := func(s *sum) {
		if !s.oddLimit {
			return
		}
		loss := 0.0
		for word, rest := range s.odd {
			for ; rest != 0 && loss < 1; rest &= rest - 1 {
				loss += lossy[64*word+bits.TrailingZeros64(rest)].loss()
			}
		}
		if c := (candidate{s.constraints, loss}); loss < 1-2*minViolation && !slices.Contains(found, c) {
			found = append(found, c)
		}
	}
	pivots := 0
	for k := range lossy {
		i := slices.IndexFunc(sums[pivots:], func(s sum) bool { return s.odd.has(k) })
		if i < 0 {
			continue
		}
		sums[pivots], sums[pivots+i] = sums[pivots+i], sums[pivots]
		for i := range sums {
			if s, pivot := &sums[i], &sums[pivots]; i != pivots && s.odd.has(k) {
				s.constraints.xor(&pivot.constraints)
				s.odd.xor(&pivot.odd)
				s.oddLimit = s.oddLimit != pivot.oddLimit
				consider(s)
			}
		}
		pivots++
	}

	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.loss, b.loss) })
	for _, c := range found[:min(len(found), cutsPerRound)] {
		if cut := r.halve(constraints, &c.constraints); cut != nil {
			cuts = append(cuts, cut)
		}
	}
	return cuts
}

// loss is the fractionality of an edge, or the slack of a constraint.
func (v *variable) loss() float64 {
	if v.isEdge() {
		return v.fractionality()
	}
	return v.value
}

// parities returns the constraints, and each as a sum of its own.
func (r *relaxation) parities(lossy []*variable) (constraints []*constraint, sums []sum) {
	roundsUp, bit := make([]bool, len(r.edges)), slices.Repeat([]int{-1}, len(r.edges))
	for e, share := range r.usedEdges() {
		roundsUp[e] = share > 0.5
	}
	for k, v := range lossy {
		if v.isEdge() {
			bit[v.edge] = k
		}
	}
	for j := range r.columns {
		v := &r.columns[j]
		if v.isEdge() {
			continue
		}
		s := sum{oddLimit: v.constraint.limit%2 != 0}
		s.constraints.flip(len(constraints))
		if k := slices.Index(lossy, v); k >= 0 {
			s.odd.flip(k)
		}
		for _, t := range v.constraint.terms {
			if t.coefficient%2 != 0 {
				if roundsUp[t.edge] {
					s.oddLimit = !s.oddLimit
				}
				if bit[t.edge] >= 0 {
					s.odd.flip(bit[t.edge])
				}
			}
		}
		constraints = append(constraints, v.constraint)
		sums = append(sums, s)
	}
	return constraints, sums
}

// halve returns half the sum of the chosen constraints, rounded down, or nil if
// its numbers are too large. For an edge that is mostly in the solution it first
// makes an odd coefficient even, by adding the constraint that the edge is at most 1.
func (r *relaxation) halve(constraints []*constraint, chosen *rowSet) *constraint {
	coefficients, limit := make([]int32, len(r.edges)), 0
	for i, c := range constraints {
		if chosen.has(i) {
			limit += c.limit
			for _, t := range c.terms {
				coefficients[t.edge] += t.coefficient
			}
		}
	}
	cut, weight := &constraint{}, 0
	for j := range r.columns {
		if v := &r.columns[j]; v.isEdge() && v.upper > 0 {
			c := coefficients[v.edge]
			if c%2 != 0 && v.value > 0.5 {
				c++
				limit++
			}
			if c >= 2 {
				cut.terms = append(cut.terms, term{int32(v.edge), c / 2})
				weight += int(c / 2)
			}
		}
	}
	cut.limit = limit / 2
	if weight+cut.limit > maxWeight {
		return nil
	}
	return cut
}
