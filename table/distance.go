package table

//go:generate go run ../cmd/gen -rings -o distance_gen.go

// Distance returns the least number of knight moves between two squares, from
// 0 to 6. It compiles to one array index, and panics if a square is not Valid.
func Distance(from, to Square) int { return int(distance[from][to]) }

// Distances returns a copy of the whole table, indexed [from][to].
func Distances() [64][64]uint8 { return distance }

// Ring returns the squares that are exactly so many moves from a square, as a
// bitboard: bit s is set where Distance(from, s) == moves. Ring(from, 1) is what
// a knight on from attacks. It compiles to one array index, and panics if from
// is not Valid.
func Ring(from Square, moves int) uint64 {
	if rings := &distanceRings[from]; uint(moves) < uint(len(rings)) {
		return rings[moves]
	}
	return 0
}
