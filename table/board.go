package table

import "math/bits"

// A Board is the chessboard with squares in the knight's way. The zero Board is
// the empty board. Its methods panic if a square is not Valid.
type Board struct {
	// Bit s of Blocked is set where the knight may not land. Its own square
	// counts as free, so a position's occupancy can be passed as it is. A blocked
	// target is never reached: clear its bit to allow a capture.
	Blocked uint64
}

// Distance returns the least number of moves between two squares, or 0 and
// false if there is no route. It allocates nothing.
func (b Board) Distance(from, to Square) (moves int, ok bool) {
	_, moves, ok = b.Nearest(from, bit(to))
	return moves, ok
}

// Nearest returns the square of the bitboard targets that takes the fewest moves,
// which is from itself if that is among them, and the lowest square in a tie.
// If there is no route to any, it returns a square that is not Valid, 0 and false.
// It allocates nothing.
func (b Board) Nearest(from Square, targets uint64) (to Square, moves int, ok bool) {
	ring, unseen := bit(from), ^b.Blocked
	for ; ring&targets == 0; moves++ {
		if unseen &^= ring; ring == 0 || unseen&targets == 0 {
			return offBoard, 0, false
		}
		ring = attacks(ring) & unseen
	}
	return lowest(ring & targets), moves, true
}

// Ring returns the squares that are exactly so many moves from a square, as a
// bitboard. Ring(from, 1) is where the knight can go next. It allocates nothing.
func (b Board) Ring(from Square, moves int) uint64 {
	ring, unseen := bit(from), ^b.Blocked
	for ; moves != 0 && ring != 0; moves-- {
		unseen &^= ring
		ring = attacks(ring) & unseen
	}
	return ring
}

// attacks returns the squares one move from any of a bitboard's.
func attacks(knights uint64) uint64 {
	const fileA, filesAB = 0x0101010101010101, 0x0303030303030303
	oneFile := knights<<1&^fileA | knights&^fileA>>1
	twoFiles := knights<<2&^filesAB | knights&^filesAB>>2
	return oneFile<<16 | oneFile>>16 | twoFiles<<8 | twoFiles>>8
}

// bit returns the bitboard of one square.
func bit(s Square) uint64 {
	if !s.Valid() {
		panic("table: a square is off the board")
	}
	return 1 << s
}

func lowest(bitboard uint64) Square { return Square(bits.TrailingZeros64(bitboard)) }
