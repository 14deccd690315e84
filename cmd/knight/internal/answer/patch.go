package answer

import (
	"encoding/binary"
	"io"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/table"
)

// A patcher writes the distances of the empty chessboard.
//
// All answers of one format are equally long and differ in at most five bytes.
// So its buffer is filled with copies of one answer, once, and a query only
// patches its own bytes in.
type patcher struct {
	out    io.Writer // it must remember a failed write
	line   string
	patch  func(lines []byte, queries []batch.Query)
	buffer []byte // whole lines; it grows with use, so one query pays for one line
	used   int
}

// newPatcher gives each format a loop of its own, for constant sizes and places
// let the compiler drop the bounds checks.
func newPatcher(out io.Writer, format Format) *patcher {
	switch format {
	case JSON:
		return &patcher{out: out, line: jsonLine, patch: patchJSON}
	case Number:
		return &patcher{out: out, line: numberLine, patch: patchNumber}
	}
	return &patcher{out: out, line: textLine, patch: patchText}
}

// maxPatched holds the answers to one full read of clean lines.
const maxPatched = 512 << 10

func (p *patcher) answer(queries []batch.Query) {
	size := len(queries) * len(p.line)
	if p.used+size > maxPatched {
		p.flush()
	}
	p.used += size
	for len(p.buffer) < p.used {
		p.buffer = append(p.buffer, p.line...)
	}
	p.patch(p.buffer[p.used-size:p.used], queries)
}

func (p *patcher) flush() {
	p.out.Write(p.buffer[:p.used])
	p.used = 0
}

const (
	textLine   = "To get from ?? to ?? takes ? knight moves.\n"
	jsonLine   = `{"from":"??","to":"??","moves":?}` + "\n"
	numberLine = "?\n"
)

// patchText takes four queries at a time, to spread the cost of the loop.
func patchText(lines []byte, queries []batch.Query) {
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

func putText(line []byte, q batch.Query) {
	line[27] = '0' + byte(table.Distance(q.Squares()))
	from, to := q.Names()
	binary.LittleEndian.PutUint16(line[12:], from)
	binary.LittleEndian.PutUint16(line[18:], to)
}

func patchJSON(lines []byte, queries []batch.Query) {
	for i, q := range queries {
		line := lines[i*len(jsonLine):]
		line[31] = '0' + byte(table.Distance(q.Squares()))
		from, to := q.Names()
		binary.LittleEndian.PutUint16(line[9:], from)
		binary.LittleEndian.PutUint16(line[19:], to)
	}
}

func patchNumber(lines []byte, queries []batch.Query) {
	for i, q := range queries {
		lines[i*len(numberLine)] = '0' + byte(table.Distance(q.Squares()))
	}
}
