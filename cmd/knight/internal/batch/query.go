// Package batch is the fast way to read many queries. Once the general reader has accepted a
// query, its text shows how to read the ones that follow, in a tight loop.
//
// A Template reads copies of up to 16 bytes on the chessboard, as one or two 8-byte words, and
// packs each into a Query. A Pattern reads rows of varying width on any board, each into a Pair.
// Where the layout keeps changing, so that neither can be learnt, ReadLines takes bare names.
package batch

import (
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

// A Query holds each file and rank (0 to 7) in the byte where the line "e2 e4"
// has it, so parsing such a line is one subtraction, and naming its squares one
// addition. The other bytes mean nothing.
type Query uint64

// a1a1 is the text "a1 a1" without its blank, as a little-endian number.
const a1a1 = 0x3161_00_3161

// NewQuery returns the query for two squares of the chessboard.
func NewQuery(from, to grid.Point) Query {
	return Query(from.X) | Query(from.Y)<<8 | Query(to.X)<<24 | Query(to.Y)<<32
}

// Points undoes NewQuery.
func (q Query) Points() (from, to grid.Point) {
	return grid.Point{X: int(q & 7), Y: int(q >> 8 & 7)}, grid.Point{X: int(q >> 24 & 7), Y: int(q >> 32 & 7)}
}

// Squares returns the two squares as package table numbers them.
func (q Query) Squares() (from, to table.Square) {
	q += q << 5 // each file moves up beside its rank
	return table.Square(q>>5) & 63, table.Square(q>>29) & 63
}

// Names returns each square's letter in a low byte and its digit in a high one.
func (q Query) Names() (from, to uint16) {
	q += a1a1
	return uint16(q), uint16(q >> 24)
}
