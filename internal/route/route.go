// Package route walks a knight's shortest routes on any board. It does no
// search: it asks only which squares are one move nearer the target.
package route

import (
	"iter"
	"slices"
)

// None is the distance between two squares with no route between them.
const None = -1

// MaxMoves is the length of the longest route that is printed or read.
const MaxMoves = 1_000_000

// A Point is a file X and a rank Y.
type Point interface{ ~struct{ X, Y int } }

type point = struct{ X, Y int }

// A DistanceToTarget returns the number of moves from a point to one target,
// or None for a point that is off the board, blocked or cut off.
type DistanceToTarget[P Point] func(P) int

// leaps holds the knight's moves, by ascending rank and then file.
var leaps = [8]point{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}

// Leaps returns the knight's moves, by ascending rank and then file. So leap 7-i undoes leap i.
func Leaps() [8]struct{ X, Y int } { return leaps }

// IsLeap reports whether two points are a knight's move apart.
func IsLeap[P Point](from, to P) bool {
	return slices.Contains(leaps[:], point{point(to).X - point(from).X, point(to).Y - point(from).Y})
}

// step makes a leap from p, which is so many moves from the target, and reports
// whether that comes one move nearer.
func (distance DistanceToTarget[P]) step(p P, moves int, leap point) (next P, nearer bool) {
	next = P{point(p).X + leap.X, point(p).Y + leap.Y}
	return next, distance(next) == moves-1
}

// First yields the points of the first route of All, in constant memory. It
// yields nothing if there is no route.
func (distance DistanceToTarget[P]) First(from P) iter.Seq[P] {
	return func(yield func(P) bool) {
		at := from
		for moves := distance(from); moves != None && yield(at) && moves > 0; moves-- {
			leap := leaps[distance.FirstLeap(at, moves)]
			at = P{point(at).X + leap.X, point(at).Y + leap.Y}
		}
	}
}

// FirstLeap returns the index in Leaps of the first leap that comes nearer, from a
// point that is so many moves from the target, and not on it.
func (distance DistanceToTarget[P]) FirstLeap(from P, moves int) int {
	for i, leap := range leaps {
		if _, nearer := distance.step(from, moves, leap); nearer {
			return i
		}
	}
	panic("route: no leap comes nearer")
}

// All yields each shortest route to the target, both ends included, ordered by
// the rank and then the file of each step. It reuses the slice.
func (distance DistanceToTarget[P]) All(from P) iter.Seq[[]P] {
	return func(yield func([]P) bool) {
		moves := distance(from)
		if moves == None {
			return
		}
		route := make([]P, moves+1)
		tried := make([]uint8, moves+1) // how many leaps from each point of the route
		route[0] = from
		for i := 0; i >= 0; {
			switch {
			case i == moves && !yield(route):
				return
			case i == moves || int(tried[i]) == len(leaps):
				tried[i] = 0
				i--
			default:
				next, nearer := distance.step(route[i], moves-i, leaps[tried[i]])
				tried[i]++
				if nearer {
					i++
					route[i] = next
				}
			}
		}
	}
}

// Count returns the number of routes that All yields, without listing them. The
// zero N must stand for 0, and add may reuse its first argument. The caller supplies
// the arithmetic, so that only programs which need math/big pay for it.
func Count[P Point, N any](distance DistanceToTarget[P], from P, one N, add func(sum, more N) N) (routes N) {
	moves := distance(from)
	if moves == None {
		return routes
	}
	// A ring holds the points at one distance from the target, each with the routes to it.
	ring, nearerRing := map[P]N{from: one}, map[P]N{}
	for ; moves > 0; moves-- {
		for at, count := range ring {
			for _, leap := range leaps {
				if next, nearer := distance.step(at, moves, leap); nearer {
					nearerRing[next] = add(nearerRing[next], count)
				}
			}
		}
		clear(ring)
		ring, nearerRing = nearerRing, ring
	}
	for _, count := range ring { // the target alone
		routes = count
	}
	return routes
}

// FirstVisits returns those of some points that a route lands on, as it first reaches them.
func FirstVisits[P comparable](route, points []P) (order []P) {
	order = make([]P, 0, len(points))
	for _, p := range route {
		if slices.Contains(points, p) && !slices.Contains(order, p) {
			order = append(order, p)
		}
	}
	return order
}
