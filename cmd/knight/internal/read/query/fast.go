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

	learning, anyLayout backoff
}

// A backoff puts off a way of reading that keeps missing, for twice as long each time.
type backoff struct {
	wait int // chances to let pass before the next try
	next int // the wait after that try, if it fails too
}

// isDue reports whether to take this chance.
func (b *backoff) isDue() bool {
	if b.wait > 0 {
		b.wait--
		return false
	}
	return true
}

// record notes whether a try read enough to be worth its cost.
func (b *backoff) record(wasWorthIt bool) {
	const maxWait = 256
	if wasWorthIt {
		b.next = 0
		return
	}
	b.wait, b.next = b.next, min(2*b.next+1, maxWait)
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

// readFast is the fast path. The text since start must hold exactly one query, and must have left
// the reader's state unchanged. Then the same text with other squares would be read the same way,
// so a template or a pattern can read those copies. It returns an error if reading is to stop.
func (b *body) readFast(start scan.Position) error {
	if b.r.buffers == nil {
		b.r.buffers = new(fastBuffers)
	}
	if b.fast.learning.isDue() {
		wasWorthIt, err := b.readCopies(start)
		b.fast.learning.record(wasWorthIt)
		if wasWorthIt || err != nil {
			return err
		}
	}
	if b.hasTable() || b.r.scanner.InLine() || !b.fast.anyLayout.isDue() {
		return nil
	}
	found := b.found
	err := b.readAnyLayout()
	b.fast.anyLayout.record(b.found > found)
	return err
}

// readCopies tries a template, the pattern of an earlier row and that of the last one, and stops
// at the first that reads enough to be worth its cost.
func (b *body) readCopies(start scan.Position) (wasWorthIt bool, err error) {
	const enoughForTemplate, enoughForPattern = 4, 12
	s, found := &b.r.scanner, b.found
	text, lines := s.Since(start)
	if text == nil { // a read came within it, so the next query may do
		return true, nil
	}
	b.readByTemplate(text, lines)
	if b.found-found >= enoughForTemplate || s.InLine() {
		return b.found-found >= enoughForTemplate, nil
	}
	if err := b.readByPattern(&b.fast.learnt); err != nil || b.found-found >= enoughForPattern {
		return true, err
	}
	learn(&b.fast.learnt, text, b.table, b.cells)
	b.fast.learnt.Lines = lines
	err = b.readByPattern(&b.fast.learnt)
	return b.found-found >= enoughForPattern, err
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

// readAnyLayout reads lines of bare squares, however they are laid out.
func (b *body) readAnyLayout() error {
	if b.r.Notation != notation.Chess() {
		return b.readByPattern(&b.fast.bareNumbers)
	}
	s, queries := &b.r.scanner, b.r.buffers.queries[:]
	n, size := batch.ReadLines(queries, s.Buffered())
	s.Skip(size, n)
	b.found += uint64(n)
	b.handler.Batch(queries[:n])
	return nil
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
