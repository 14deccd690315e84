package tsp

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// An improver holds the best tour so far, and looks for better ones by iterated
// local search: a double-bridge kick, then 2-opt moves until none is left.
//
// The tour may break the rules, at a penalty for each missing edge that it takes
// and for not taking the edge of an Open problem.
type improver struct {
	cost    [][]int64 // with the penalties
	penalty int64     // more than any legal tour is long
	base    int64     // is added to every length
	near    [][]int   // for each city, the others by ascending cost
	random  *rand.Rand
	tour    []int
	length  int64

	trial []int          // the tour that is being changed
	place [MaxCities]int // of each city in trial
}

func newImprover(p Problem, first []int) *improver {
	n := len(p.Cost)
	m := &improver{cost: Matrix[int64](n, n), penalty: 1, random: rand.New(rand.NewPCG(1, 2))}
	for _, row := range p.Cost {
		m.penalty += int64(slices.Max(row))
	}
	for city, row := range p.Cost {
		for other, c := range row {
			m.cost[city][other] = int64(c)
			if c == NoEdge {
				m.cost[city][other] = m.penalty
			}
		}
	}
	if p.Open { // every tour pays the penalty, and the closing edge pays it back
		m.base = m.penalty
		m.cost[0][n-1], m.cost[n-1][0] = -m.penalty, -m.penalty
	}
	m.near = make([][]int, n)
	for city := range n {
		m.near[city] = m.byCost(city)
	}
	if first == nil {
		first = m.nearestNeighbours()
	}
	m.tour, m.trial = slices.Clone(first), slices.Clone(first)
	m.length = m.measure(first)
	return m
}

// byCost returns the other cities, the nearest first.
func (m *improver) byCost(city int) []int {
	keys := make([]int64, 0, MaxCities) // a cost and a city in one number, which sorts fastest
	for other, c := range m.cost[city] {
		if other != city {
			keys = append(keys, c*MaxCities+int64(other))
		}
	}
	slices.Sort(keys)
	others := make([]int, len(keys))
	for i, key := range keys {
		others[i] = int(key & (MaxCities - 1))
	}
	return others
}

// nearestNeighbours returns the tour that always goes to the nearest city left.
func (m *improver) nearestNeighbours() []int {
	tour := []int{0}
	for seen := set(1); len(tour) < len(m.cost); {
		near := m.near[tour[len(tour)-1]]
		next := near[slices.IndexFunc(near, func(city int) bool { return seen>>city&1 == 0 })]
		tour = append(tour, next)
		seen |= 1 << next
	}
	return tour
}

func (m *improver) isLegal() bool { return m.length < m.penalty }

// descend improves the first tour by 2-opt moves alone.
func (m *improver) descend() {
	m.twoOpt(^set(0) >> (MaxCities - len(m.tour)))
	m.offer(m.trial)
}

func (m *improver) measure(tour []int) int64 {
	length, last := m.base, tour[len(tour)-1]
	for _, city := range tour {
		length += m.cost[last][city]
		last = city
	}
	return length
}

// offer takes a tour that is no longer than the best. Taking equal ones lets
// the kicks wander across the many ties that small costs make.
func (m *improver) offer(tour []int) {
	if length := m.measure(tour); length <= m.length {
		m.length = length
		copy(m.tour, tour)
	}
}

// kick tries a number of double bridges, and stops early if the tour's length is down to enough.
// A double bridge cuts the tour into four parts and joins them as A D C B.
func (m *improver) kick(times int, enough int64) {
	n := len(m.tour)
	for ; times > 0 && m.length > enough; times-- {
		cuts := [4]int{m.random.IntN(n), m.random.IntN(n), m.random.IntN(n), m.random.IntN(n)}
		slices.Sort(cuts[:])
		var touched set
		for _, cut := range cuts {
			touched |= 1<<m.tour[cut] | 1<<m.tour[(cut+n-1)%n]
		}
		m.trial = append(m.trial[:0], m.tour[:cuts[0]]...)
		for i := 2; i >= 0; i-- {
			m.trial = append(m.trial, m.tour[cuts[i]:cuts[i+1]]...)
		}
		m.trial = append(m.trial, m.tour[cuts[3]:]...)
		m.twoOpt(touched)
		m.offer(m.trial)
	}
}

// twoOpt shortens trial by exchanging two edges at a time. It looks only at the
// cities in todo, and at those whose edges it changes.
func (m *improver) twoOpt(todo set) {
	for i, city := range m.trial {
		m.place[city] = i
	}
	for todo != 0 {
		city := bits.TrailingZeros64(todo)
		todo &^= 1 << city
		todo |= m.exchange(city, +1)
		todo |= m.exchange(city, -1)
	}
}

// exchange replaces the edges a-b and c-d by a-c and b-d for the nearest c with
// which that gains, where b and d are on the given side of a and c. It returns
// the four cities, or none.
func (m *improver) exchange(a, side int) set {
	b := m.beside(a, side)
	for _, c := range m.near[a] {
		gain := m.cost[a][b] - m.cost[a][c]
		if gain <= 0 {
			break
		}
		if d := m.beside(c, side); gain+m.cost[c][d]-m.cost[b][d] > 0 {
			i, j := m.place[a], m.place[c]
			if side < 0 {
				i, j = m.place[b], m.place[d]
			}
			m.reverse(min(i, j)+1, max(i, j))
			return 1<<a | 1<<b | 1<<c | 1<<d
		}
	}
	return 0
}

func (m *improver) beside(city, side int) int {
	return m.trial[(m.place[city]+side+len(m.trial))%len(m.trial)]
}

func (m *improver) reverse(first, last int) {
	slices.Reverse(m.trial[first : last+1])
	for i := first; i <= last; i++ {
		m.place[m.trial[i]] = i
	}
}
