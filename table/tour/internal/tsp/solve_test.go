package tsp

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// subsetProgram returns the length of the shortest tour, or none, by dynamic programming.
func subsetProgram(p Problem) int {
	n := len(p.Cost)
	shortest := slices.Repeat([]int{none}, n<<n) // from city 0, by the cities seen and the last
	shortest[1*n+0] = 0
	best := none
	for seen := 1; seen < 1<<n; seen += 2 {
		for last, row := range p.Cost {
			if shortest[seen*n+last] == none {
				continue
			}
			for next, cost := range row {
				switch length := shortest[seen*n+last] + cost; {
				case cost == NoEdge:
				case seen>>next&1 == 0:
					at := &shortest[(seen|1<<next)*n+next]
					*at = min(*at, length)
				case seen == 1<<n-1 && next == 0:
					best = min(best, length)
				}
			}
		}
	}
	if p.Open {
		return shortest[len(shortest)-1]
	}
	return best
}

const none = 1 << 30

// randomProblem has missing edges and, often, many ties. It comes with a legal tour.
func randomProblem(random *rand.Rand) (cost [][]int, first []int) {
	n, spread := 4+random.IntN(10), 2<<random.IntN(8)
	cost, first = make([][]int, n), random.Perm(n)
	for i := range cost {
		cost[i] = make([]int, n)
	}
	for a, i := range first {
		for b, j := range first[:a] {
			c := random.IntN(spread)
			if a-b != 1 && a-b != n-1 && random.IntN(3) == 0 {
				c = NoEdge
			}
			cost[i][j], cost[j][i] = c, c
		}
	}
	return cost, first
}

func checkOrder(t *testing.T, p Problem, order []int, want int) {
	t.Helper()
	if order == nil && want == none {
		return
	}
	n, length := len(p.Cost), 0
	isLegal := len(slices.Compact(slices.Sorted(slices.Values(order)))) == n && order[0] == 0 && (!p.Open || order[n-1] == n-1)
	for i, city := range order {
		if cost := p.Cost[city][order[(i+1)%n]]; i < n-1 || !p.Open {
			length, isLegal = length+cost, isLegal && cost != NoEdge
		}
	}
	if length != want || !isLegal {
		t.Fatalf("%v: the tour %v has length %d, want %d", p, order, length, want)
	}
}

// roughen makes costs up to 2^20 that differ little, or takes out so many edges
// that there may be no tour, or both, or neither.
func roughen(cost [][]int, random *rand.Rand) {
	factor, missing := []int{1, 1 << 12}[random.IntN(2)], []int{0, 40}[random.IntN(2)]
	for i, row := range cost {
		for j := range row[:i] {
			if random.IntN(100) < missing {
				row[j] = NoEdge
			} else if row[j] != NoEdge {
				row[j] = row[j]*factor + random.IntN(min(factor, 3))
			}
			cost[j][i] = row[j]
		}
	}
}

func TestAgainstSubsetProgram(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	withoutTour := 0
	for i := range 2500 {
		cost, first := randomProblem(random)
		if i%5 == 0 {
			cost, first = clusteredProblem(random)
		}
		if roughen(cost, random); i%50 < 2 {
			n := 2 + random.IntN(2)
			cost, first = [][]int{cost[0][:n], cost[1][:n], cost[2][:n]}[:n], nil
		}
		p := Problem{Cost: cost, Step: 1, Open: i%2 == 1}
		want := subsetProgram(p)
		if want == none {
			withoutTour++
		}
		order, proven := Solve(context.Background(), p, nil)
		if !proven {
			t.Fatalf("%v: got %v with no proof", p, order)
		}
		checkOrder(t, p, order, want)

		// Local search would hide a wrong bound by finding the best tour anyway.
		// Without it, the branches have to find it from a random order.
		if first != nil {
			s := newSolver(p, first)
			s.kicks = 0
			s.search(context.Background(), s.root())
			checkOrder(t, p, s.order(), want)
		}
	}
	if withoutTour < 100 {
		t.Errorf("only %d problems have no tour", withoutTour)
	}
}

// clusteredProblem has cheap triangles joined by cheap paths, the shape that makes
// the subtour relaxation fractional, among dearer edges.
func clusteredProblem(random *rand.Rand) (cost [][]int, first []int) {
	n := 6 + 3*random.IntN(3)
	cost = make([][]int, n)
	for i := range cost {
		cost[i] = make([]int, n)
		for j := range i {
			c := 20 + random.IntN(30)
			if i/3 == j/3 && (i < 3 || i >= n-3) {
				c = 5 + random.IntN(10)
			} else if i == j+3 {
				c = random.IntN(3)
			}
			cost[i][j], cost[j][i] = c, c
		}
	}
	return cost, random.Perm(n)
}
