package grid

// displacement returns how many files and ranks lie between two points.
func displacement(a, b Point) (dx, dy int) { return max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y) }

// endless returns the distance for a displacement on the endless board.
func endless(dx, dy int) int {
	far, sum := uint(max(dx, dy)), uint(dx+dy)
	// A move gains at most 2 along one axis and 3 along both, and changes the colour.
	moves := max((far+1)/2, (sum+2)/3)
	moves += (moves + sum) % 2
	if min(sum^1, uint((dx^2)|(dy^2))) == 0 { // (1,0) and (2,2), in one test that compiles to no branch
		moves += 2
	}
	return int(moves)
}

// narrowDistance is Distance for a board with a side of 4 or less.
func (b Board) narrowDistance(from, to Point, dx, dy int) (moves int, ok bool) {
	if b.Height > b.Width { // lay the board along X
		b, from, to, dx, dy = Board{b.Height, b.Width}, Point{from.Y, from.X}, Point{to.Y, to.X}, dy, dx
	}
	switch middle := (Point{1, 1}); {
	case b.Height == 1, b.Width == 3 && b.Height == 3 && (from == middle || to == middle):
		return 0, from == to
	case b.Height == 2: // every move goes two files along and changes the rank
		if ok = dx&3 == 2*dy; ok {
			moves = dx >> 1
		}
		return moves, ok
	case dx <= 3:
		return endless(dx, dy) + 2*(b.detours(from, to)>>(4*dx+dy)&1), true
	}
	return endless(dx, dy), true
}

// detours is for a board of 3 or 4 ranks, and at least as many files. It returns
// the displacements at which the edges cut off every route that is shortest on the
// endless board, as bit 4*dx + dy. Bits spare the processor a guess at each case.
func (b Board) detours(from, to Point) int {
	const by11, by30, by03, by20, by02, by10 = 1 << 5, 1 << 12, 1 << 3, 1 << 8, 1 << 2, 1 << 4
	fromCorner, toCorner := b.corner(from), b.corner(to)
	detours := (fromCorner|toCorner)*by11 | // a corner and its diagonal neighbour
		(fromCorner&toCorner)*(by30|by03) // the two corners of a side of 4
	if b.Height == 3 {
		onMiddleRank := from.Y & 1
		detours |= onMiddleRank * by20
		switch b.Width {
		case 3:
			detours |= (from.X & 1) * by02 // along the middle file
		case 4:
			detours |= onMiddleRank * (from.X/2 ^ to.X/2) * by10 // between the two inner squares
		}
	}
	return detours
}

// corner returns 1 for a corner of the board, and 0 for any other square.
func (b Board) corner(p Point) int {
	return 1 - min(1, min(p.X, b.Width-1-p.X)+min(p.Y, b.Height-1-p.Y))
}
