package tsp

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// An improver holds the best tour so far, and looks for better ones by iterated
// local search: a double-bridge kick, then 2-opt moves until none is left.
type improver struct {
	cost   [][]int
	near   [][]int // for each city, the others by ascending cost
	random *rand.Rand
	tour   []int
	length int

	trial []int          // the tour that is being changed
	place [MaxCities]int // of each city in trial
}

func newImprover(cost [][]int, first []int) *improver {
	m := &improver{cost: cost, random: rand.New(rand.NewPCG(1, 2)), trial: slices.Clone(first)}
	for city, row := range cost {
		near := make([]int, 0, len(row))
		for other, c := range row {
			if other != city {
				near = append(near, c*MaxCities+other)
			}
		}
		slices.Sort(near)
		for i := range near {
			near[i] %= MaxCities
		}
		m.near = append(m.near, near)
	}
	m.tour, m.length = slices.Clone(first), m.measure(first)
	return m
}

// descend improves the first tour by 2-opt moves alone.
func (m *improver) descend() {
	m.twoOpt(^set(0) >> (MaxCities - len(m.tour)))
	m.offer(m.trial)
}

func (m *improver) measure(tour []int) (length int) {
	last := tour[len(tour)-1]
	for _, city := range tour {
		length, last = length+m.cost[last][city], city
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

// kick tries so many double bridges, or fewer if the tour is down to enough.
// A double bridge cuts the tour into four parts and joins them as A D C B.
func (m *improver) kick(times, enough int) {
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
		todo = todo&^(1<<city) | m.exchange(city, +1) | m.exchange(city, -1)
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
