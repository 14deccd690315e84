package input

import "github.com/knight/knight/table"

// A Query asks for the distance between two squares.
//
// It is the text "e2 e4" less the text "a1 a1", as little-endian numbers: the
// files are in bytes 0 and 3, and the ranks in bytes 1 and 4. The other bytes
// mean nothing. So a clean line becomes a Query, and a Query the squares' names,
// by one sum each.
type Query uint64

const a1a1 = 0x3161_00_3161

// NewQuery returns the query for two valid squares.
func NewQuery(from, to table.Square) Query {
	return Query(from.File()) | Query(from.Rank())<<8 | Query(to.File())<<24 | Query(to.Rank())<<32
}

// Squares returns the two squares.
func (q Query) Squares() (from, to table.Square) {
	q += q << 5 // each file moves up beside its rank
	return table.Square(q>>5) & 63, table.Square(q>>29) & 63
}

// Names returns each square's letter in a low byte and its digit in a high one.
func (q Query) Names() (from, to uint16) {
	q += a1a1
	return uint16(q), uint16(q >> 24)
}
