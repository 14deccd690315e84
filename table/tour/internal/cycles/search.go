package cycles

import (
	"context"
	"math"

	"github.com/knight/knight/internal/deadline"
)

// A search looks through all 2-factors for a tour, depth first.
//
// An exit of a cycle is a move to another cycle that lies in some 2-factor. A tour takes
// an exit of every cycle. So the search picks the cycle with the fewest exits, and splits
// the 2-factors into those with one of these exits and those without it.
type search struct {
	*residual
	decisions  []decision // from the root down
	exitCounts []int32    // by the root square of a cycle
}

// A decision requires a move, and later bans it.
type decision struct {
	move   move
	banned bool
}

func newSearch(f *factor) *search {
	return &search{residual: newResidual(f), exitCounts: make([]int32, len(f.links))}
}

// run turns the 2-factor into a tour, and reports whether it could. Otherwise there is
// no tour, or ctx has ended.
func (s *search) run(ctx context.Context) (found bool, err error) {
	for {
		if err := deadline.Err(ctx); err != nil {
			return false, err
		}
		cycles := s.findCycles()
		cycles -= s.swapParallelLinks()
		if cycles == 1 {
			return true, nil
		}
		if exit, ok := s.chooseExit(cycles); ok {
			s.require(exit)
		} else if !s.backtrack() {
			return false, nil
		}
	}
}

// chooseExit returns an exit of the cycle that has the fewest. It returns false if the
// exits do not connect all the cycles, for then this branch holds no tour.
func (s *search) chooseExit(cycles int) (exit move, ok bool) {
	s.findComponents()
	s.flatten()
	exits := s.crossings[:0]
	for _, a := range s.free {
		s.exitCounts[a] = 0
	}
	for _, a := range s.free {
		for leap := range members(s.moves[a] & forward) {
			b := a + s.offsets[leap]
			if s.parent[a] != s.parent[b] && s.component[a] == s.component[b] {
				exits = append(exits, newMove(a, leap))
				s.exitCounts[s.parent[a]]++
				s.exitCounts[s.parent[b]]++
			}
		}
	}
	s.crossings = exits

	fewest := int32(math.MaxInt32)
	for _, m := range exits {
		a, b := s.ends(m)
		if count := min(s.exitCounts[s.parent[a]], s.exitCounts[s.parent[b]]); count < fewest {
			exit, fewest = m, count
		}
	}
	for _, m := range exits {
		if s.unite(s.ends(m)) {
			cycles--
		}
	}
	return exit, cycles == 1
}

func (s *search) ends(m move) (a, b square) {
	a, leap := m.split()
	return a, a + s.offsets[leap]
}

// require enters the branch in which an exit is a link.
func (s *search) require(exit move) {
	s.toggleInCycle(exit)
	s.flip(s.required, exit)
	s.decisions = append(s.decisions, decision{move: exit})
}

// backtrack leaves the current branch for the next, and reports whether there is one.
// It undoes only the decisions. The links may stay, because a 2-factor of a branch is
// also one of every branch above it.
func (s *search) backtrack() bool {
	for len(s.decisions) > 0 {
		last := &s.decisions[len(s.decisions)-1]
		if !last.banned {
			s.flip(s.required, last.move)
			s.toggleInCycle(last.move)
			s.flip(s.moves, last.move)
			last.banned = true
			return true
		}
		s.flip(s.moves, last.move)
		s.decisions = s.decisions[:len(s.decisions)-1]
	}
	return false
}
