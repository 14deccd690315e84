package query

import (
	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// This file hands the input to package batch for as long as that can read it.

// A fastPath is what the fast path keeps for one input.
type fastPath struct {
	learnt      batch.Pattern // from an earlier row
	bareNumbers batch.Pattern // for coordinates whose layout keeps changing

	backoff     int // queries to read before it is tried again
	nextBackoff int // if it then reads next to nothing again
}

// fastBuffers hold the queries of the fast path until they are handed on.
type fastBuffers struct {
	queries [1024]batch.Query
	pairs   [batch.MaxRows]batch.Pair
}

func newFastPath(n notation.Notation, t table) (f fastPath) {
	f.learnt.Notation, f.bareNumbers.Notation = n, n
	if t.Columns != nil {
		f.learnt.Separator = t.Separator
	}
	if n.Coordinates {
		f.learnt.RefusesCell = isSumLabel
		learnBareNumbers(&f.bareNumbers)
	}
	return f
}

// wantsFastPath reports whether to try the fast path now.
func (b *body) wantsFastPath() bool {
	if b.fast.backoff > 0 {
		b.fast.backoff--
		return false
	}
	return b.handler.Pairs != nil
}

// readFast is the fast path. The text since start must hold exactly one query, and must have left
// the reader's state unchanged. Then the same text with other squares would be read the same way,
// so a template or a pattern can read those copies. It returns an error if reading is to stop.
func (b *body) readFast(start scan.Position) (err error) {
	if b.r.buffers == nil {
		b.r.buffers = new(fastBuffers)
	}
	s, found := &b.r.scanner, b.found
	text, lines := s.Since(start)
	if text == nil { // a read came within it, so the next query may do
		return nil
	}
	b.readByTemplate(text, lines)
	if !s.InLine() {
		err = b.readByPatterns(text, lines)
	}
	const worthTrying, maxBackoff = 4, 256
	if f := &b.fast; b.found-found >= worthTrying {
		f.nextBackoff = 0
	} else {
		f.backoff, f.nextBackoff = f.nextBackoff, min(2*f.nextBackoff+1, maxBackoff)
	}
	return err
}

func (b *body) readByTemplate(text []byte, lines int) {
	var template batch.Template
	if b.r.Notation != notation.Chess() || !template.Learn(text, b.last) {
		return
	}
	s, queries := &b.r.scanner, b.r.buffers.queries[:]
	for n := len(queries); n == len(queries); {
		n = template.Read(queries, s.Buffered())
		s.Skip(n*len(text), n*lines)
		b.found += uint64(n)
		b.handler.Batch(queries[:n])
	}
}

// readByPatterns reads by the pattern of an earlier row or, if that reads few, by that of the
// last row and then by that of any layout.
func (b *body) readByPatterns(row []byte, lines int) error {
	const many = 16
	found := b.found
	if err := b.readByPattern(&b.fast.learnt); err != nil || b.found-found >= many {
		return err
	}
	learn(&b.fast.learnt, row, b.table, b.cells)
	b.fast.learnt.Lines = lines
	if err := b.readByPattern(&b.fast.learnt); err != nil || b.found-found >= many {
		return err
	}
	return b.readAnyLayout()
}

// readAnyLayout reads lines of bare squares, however they are laid out.
func (b *body) readAnyLayout() error {
	switch s := &b.r.scanner; {
	case b.hasTable():
		return nil
	case b.r.Notation == notation.Chess():
		n, size := batch.ReadLines(b.r.buffers.queries[:], s.Buffered())
		s.Skip(size, n)
		b.found += uint64(n)
		b.handler.Batch(b.r.buffers.queries[:n])
	}
	return b.readByPattern(&b.fast.bareNumbers)
}

// readByPattern reads a few thousand rows at most, and then a template gets another try.
func (b *body) readByPattern(p *batch.Pattern) error {
	s := &b.r.scanner
	for round := range 16 {
		room := b.r.buffers.pairs[:min(4<<round, batch.MaxRows)] // an early miss wastes little
		line := s.Line() + 1
		n, size := p.Read(room, s.Buffered())
		s.Skip(size, n*p.Lines)
		for done := 0; done < n; done++ { // it goes on after a bad line
			taken, fault := b.handler.Pairs(room[done:n])
			b.found += uint64(taken)
			done += taken
			if fault == nil {
				break
			}
			if err := b.r.report(line+done*p.Lines, fault); err != nil {
				return err
			}
		}
		if n < len(room) {
			break
		}
	}
	return nil
}
