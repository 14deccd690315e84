// Package route walks a knight's shortest routes on a chessboard. It does no
// search: it needs only the distance from each square to the target.
package route

import (
	"iter"
	"slices"
)

// A Square is rank*8 + file.
type Square interface{ ~uint8 }

// A Field holds the number of moves from each square to one target, and NoWay
// for a square that is blocked or cut off from it.
type Field = [64]uint8

// NoWay marks a square of a Field from which there is no route.
const NoWay = 255

// All yields each shortest route from a square to the target, both ends
// included, in ascending order. Every route is a new slice.
func All[S Square](from S, toGo *Field) iter.Seq[[]S] {
	moves := int(toGo[from])
	return func(yield func([]S) bool) {
		if moves != NoWay {
			walk(append(make([]S, 0, moves+1), from), toGo, yield)
		}
	}
}

// walk yields the routes that begin with start, until yield returns false.
func walk[S Square](start []S, toGo *Field, yield func([]S) bool) bool {
	at := start[len(start)-1]
	if toGo[at] == 0 {
		return yield(slices.Clone(start))
	}
	for next := range nearer(at, toGo) {
		if !walk(append(start, next), toGo, yield) {
			return false
		}
	}
	return true
}

// First returns the first route of All, or nil if there is none.
func First[S Square](from S, toGo *Field) []S {
	for route := range All(from, toGo) {
		return route
	}
	return nil
}

// Count returns the number of routes that All yields, without listing them.
func Count[S Square](from S, toGo *Field) int {
	var known [64]int
	return count(from, toGo, &known)
}

func count[S Square](from S, toGo *Field, known *[64]int) int {
	if toGo[from] == 0 {
		return 1
	}
	if known[from] == 0 && toGo[from] != NoWay {
		for next := range nearer(from, toGo) {
			known[from] += count(next, toGo, known)
		}
	}
	return known[from]
}

// leaps holds the knight's moves as files and ranks, by ascending landing square.
var leaps = [8][2]int{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}

// nearer yields the squares one move away that are one move nearer the target.
func nearer[S Square](from S, toGo *Field) iter.Seq[S] {
	return func(yield func(S) bool) {
		for _, leap := range leaps {
			file, rank := int(from%8)+leap[0], int(from/8)+leap[1]
			onBoard := 0 <= file && file < 8 && 0 <= rank && rank < 8
			if onBoard && toGo[rank*8+file] == toGo[from]-1 && !yield(S(rank*8+file)) {
				return
			}
		}
	}
}
