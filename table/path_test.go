package table

import (
	"slices"
	"sync"
	"testing"
)

// The walker's own tests show that its routes are legal, shortest and complete.
// These show that the three functions put it to the right use, from many
// goroutines at once.
func TestRoutesOfEveryPair(t *testing.T) {
	var group sync.WaitGroup
	for from := range H8 + 1 {
		group.Add(1)
		go func() {
			defer group.Done()
			for to := range H8 + 1 {
				routes := slices.Collect(Paths(from, to))
				if len(routes) != CountPaths(from, to) || !slices.Equal(routes[0], Path(from, to)) {
					t.Errorf("%v to %v: Path or CountPaths disagrees with Paths", from, to)
				}
				for _, r := range routes {
					if r[0] != from || r[len(r)-1] != to || len(r)-1 != formula(from, to) {
						t.Errorf("%v to %v: route %v", from, to, r)
					}
				}
			}
		}()
	}
	group.Wait()
}

func TestPathsMayBeChangedAndRestarted(t *testing.T) {
	paths := Paths(A1, H8)
	want := slices.Collect(paths)
	if len(want) != 108 { // OEIS A120399
		t.Fatalf("%d routes from a1 to h8, want 108", len(want))
	}
	i := 0
	for route := range paths {
		if !slices.Equal(route, want[i]) {
			t.Fatalf("route %d is %v, want %v", i, route, want[i])
		}
		clear(route)
		i++
	}
}
