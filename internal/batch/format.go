package batch

import (
	"encoding/binary"

	"github.com/knight/knight/table"
)

// A Format is a line, and the way to turn copies of it into answers.
type Format struct {
	line  string
	put   func(line []byte, q Query)
	patch func(lines []byte, queries []Query)
}

// The formats. Each has a loop of its own, for constant sizes and places let
// the compiler drop the bounds checks.
var (
	Text   = Format{textLine, putText, patchText}
	JSON   = Format{jsonLine, putJSON, patchJSON}
	Number = Format{numberLine, putNumber, patchNumber}
)

const (
	textLine   = "To get from ?? to ?? takes ? knight moves.\n"
	jsonLine   = `{"from":"??","to":"??","moves":?}` + "\n"
	numberLine = "?\n"
)

// patchText takes four queries at a time, to spread the cost of the loop.
func patchText(lines []byte, queries []Query) {
	const size = len(textLine)
	for ; len(queries) >= 4; lines, queries = lines[4*size:], queries[4:] {
		four := (*[4 * size]byte)(lines)
		putText(four[0*size:], queries[0])
		putText(four[1*size:], queries[1])
		putText(four[2*size:], queries[2])
		putText(four[3*size:], queries[3])
	}
	for i, q := range queries {
		putText(lines[i*size:], q)
	}
}

func putText(line []byte, q Query) {
	line[27] = '0' + byte(table.Distance(q.squares()))
	from, to := q.names()
	binary.LittleEndian.PutUint16(line[12:], from)
	binary.LittleEndian.PutUint16(line[18:], to)
}

func patchJSON(lines []byte, queries []Query) {
	for i, q := range queries {
		putJSON(lines[i*len(jsonLine):], q)
	}
}

func putJSON(line []byte, q Query) {
	line[31] = '0' + byte(table.Distance(q.squares()))
	from, to := q.names()
	binary.LittleEndian.PutUint16(line[9:], from)
	binary.LittleEndian.PutUint16(line[19:], to)
}

func patchNumber(lines []byte, queries []Query) {
	for i, q := range queries {
		putNumber(lines[i*len(numberLine):], q)
	}
}

func putNumber(line []byte, q Query) { line[0] = '0' + byte(table.Distance(q.squares())) }
