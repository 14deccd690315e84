package grid

import "github.com/knight/knight/internal/route"

// displacement returns how many files and ranks lie between two points.
func displacement(a, b Point) (dx, dy int) { return max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y) }

// endless returns the distance for a displacement on the endless board.
func endless(dx, dy int) int {
	far, sum := uint(max(dx, dy)), uint(dx+dy)
	switch {
	case sum == 1:
		return 3
	case (dx^2)|(dy^2) == 0: // both are 2
		return 4
	}
	// A move gains at most 2 along one axis and 3 along both, and changes the colour.
	moves := max((far+1)/2, (sum+2)/3)
	return int(moves + (moves+sum)%2)
}

// distance returns the distance between two squares of the board, or route.None.
func (b Board) distance(from, to Point) int {
	dx, dy := displacement(from, to)
	if min(b.Width, b.Height) <= 4 {
		return b.narrowDistance(from, to)
	}
	if (dx^1)|(dy^1) == 0 && (b.isCorner(from) || b.isCorner(to)) {
		return 4 // both routes of two moves would leave the board
	}
	return endless(dx, dy)
}

// narrowDistance is distance for a board with a side of 4 or less.
func (b Board) narrowDistance(from, to Point) int {
	if b.Height > b.Width { // lay the board along X
		b, from, to = Board{b.Height, b.Width}, Point{from.Y, from.X}, Point{to.Y, to.X}
	}
	dx, dy := displacement(from, to)
	middle := Point{1, 1}
	switch {
	case from == to:
		return 0
	case b.Height == 2 && dx%4 == 2*dy: // every move goes two files along and changes the rank
		return dx / 2
	case b.Height <= 2, b.Width == 3 && (from == middle || to == middle):
		return route.None
	case dx+dy <= 3 && b.needsDetour(from, to, dx, dy):
		return endless(dx, dy) + 2
	}
	return endless(dx, dy)
}

// needsDetour reports whether the edges of a board of 3 or 4 ranks, and at least
// as many files, cut off every route that is shortest on the endless board.
func (b Board) needsDetour(from, to Point, dx, dy int) bool {
	switch (Point{dx, dy}) {
	case Point{1, 1}: // a corner and its diagonal neighbour
		return b.isCorner(from) || b.isCorner(to)
	case Point{3, 0}, Point{0, 3}: // the two corners of a side of 4
		return b.isCorner(from) && b.isCorner(to)
	case Point{2, 0}: // along the middle one of three ranks
		return b.Height == 3 && from.Y == 1
	case Point{0, 2}: // along the middle one of three files
		return b.Width == 3 && from.X == 1
	case Point{1, 0}: // the two inner squares of 4x3
		return b == Board{4, 3} && from.Y == 1 && from.X+to.X == 3
	}
	return false
}

func (b Board) isCorner(p Point) bool {
	return (p.X == 0 || p.X == b.Width-1) && (p.Y == 0 || p.Y == b.Height-1)
}
