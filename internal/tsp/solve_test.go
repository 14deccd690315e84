package tsp

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// subsetProgram returns the length of the shortest tour by dynamic programming.
func subsetProgram(cost [][]int) int {
	n := len(cost)
	shortest := slices.Repeat([]int{1 << 30}, n<<n) // from city 0, by the cities seen and the last
	shortest[1*n+0] = 0
	best := 1 << 30
	for seen := 1; seen < 1<<n; seen += 2 {
		for last := range n {
			for next := range n {
				if seen>>next&1 == 0 {
					at := &shortest[(seen|1<<next)*n+next]
					*at = min(*at, shortest[seen*n+last]+cost[last][next])
				}
			}
			if seen == 1<<n-1 {
				best = min(best, shortest[seen*n+last]+cost[last][0])
			}
		}
	}
	return best
}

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

func checkOrder(t *testing.T, cost [][]int, order []int, want int) {
	t.Helper()
	length := 0
	for i, city := range order {
		length += cost[city][order[(i+1)%len(order)]]
	}
	if length != want || len(slices.Compact(slices.Sorted(slices.Values(order)))) != len(cost) {
		t.Fatalf("%v: the tour %v has length %d, want %d", cost, order, length, want)
	}
}

func TestAgainstSubsetProgram(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 1500 {
		cost, first := randomProblem(random)
		if i%5 == 0 {
			cost, first = clusteredProblem(random)
		}
		p, want := Problem{Cost: cost, Step: 1}, subsetProgram(cost)
		order, optimal := Solve(context.Background(), p, first)
		if !optimal || order[0] != 0 {
			t.Fatalf("%v: got %v, optimal %t", cost, order, optimal)
		}
		checkOrder(t, cost, order, want)

		// Local search would hide a wrong bound by finding the best tour anyway.
		// Without it, the branches have to find it from a random tour.
		s := solver{Problem: p, best: newImprover(cost, first)}
		s.search(context.Background(), s.root())
		checkOrder(t, cost, s.best.tour, want)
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
