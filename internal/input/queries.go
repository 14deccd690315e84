package input

import (
	"fmt"
	"strconv"

	"github.com/knight/knight/internal/quote"
	"github.com/knight/knight/table"
)

// Queries reads to the end of the input. It hands every query to answer before
// it reads again, many at a time where it can, in a slice that it then reuses.
// An error from In comes back as it is.
func (r Reader) Queries(answer func([]Query)) error {
	return newQueryParser(r, answer).run(true)
}

// A queryParser pairs words.
type queryParser struct {
	parser
	answer    func([]Query)
	batch     []Query
	columns   *columns // if a header names them
	found     uint64   // queries so far
	count     uint64   // queries announced
	countLine int      // 0 without a count
}

func newQueryParser(r Reader, answer func([]Query)) *queryParser {
	return &queryParser{parser: newParser(r), answer: answer, batch: make([]Query, 1024)}
}

func (p *queryParser) run(useFastPath bool) error {
	for p.nextLine() {
		if useFastPath && p.started && p.columns == nil {
			p.readCleanLines()
		}
		p.keep = !p.started && p.columns == nil
		line := p.line + 1
		if err := p.endLine(line, p.readLine()); err != nil {
			return err
		}
	}
	if err := p.finish("queries", p.started || p.columns != nil || p.countLine > 0); err != nil {
		return err
	}
	return p.checkCount()
}

func (p *queryParser) readLine() error {
	switch {
	case p.columns != nil:
		return p.readRow()
	case !p.next():
		return nil
	case p.started:
		return p.readPairs()
	}
	return p.readOpening()
}

// readOpening reads a line that has no query above it, from its first word on:
// the count, a header, a title or the first queries.
func (p *queryParser) readOpening() error {
	first := string(p.word)
	_, notSquare := AppendSquares(nil, p.word)
	if notSquare == nil {
		return p.readPairs()
	}
	if p.countLine == 0 && isNumber(p.word) {
		if more := p.next(); !more || IsSquareShaped(p.word) {
			return p.readCount(first, more)
		}
	}
	title := p.isTitle()
	p.skipLine()
	if isHeader, err := p.readHeader(); isHeader {
		return err
	}
	if !title {
		return notSquare
	}
	p.noteTitle()
	return nil
}

// readCount takes the count, and the queries that follow it on its line.
func (p *queryParser) readCount(digits string, more bool) error {
	count, err := strconv.ParseUint(digits, 10, 63)
	if err != nil {
		return fmt.Errorf("the count %s is too large", quote.Word(digits))
	}
	p.count, p.countLine = count, p.line
	if !more {
		return nil
	}
	return p.readPairs()
}

// readPairs answers the queries from the current word to the end of the line.
func (p *queryParser) readPairs() (err error) {
	p.started, p.keep = true, false
	held := make([]table.Square, 0, 3)
	for more := true; more; more = p.next() {
		if held, err = AppendSquares(held, p.word); err != nil {
			return err
		}
		if len(held) == 3 { // "e2 e4a1": the pair that is written as one stays one
			break
		}
		if len(held) == 2 {
			p.emit(held[0], held[1])
			held = held[:0]
		}
	}
	if len(held) > 0 {
		return fmt.Errorf("%v has no partner: a query is two squares on one line", held[0])
	}
	return nil
}

func (p *queryParser) emit(from, to table.Square) {
	p.batch[0] = NewQuery(from, to)
	p.emitBatch(1)
}

func (p *queryParser) emitBatch(n int) {
	p.found += uint64(n)
	p.answer(p.batch[:n])
}

// checkCount holds the count against the queries. A bad line may or may not
// have been meant as one.
func (p *queryParser) checkCount() error {
	if p.countLine == 0 || p.found <= p.count && p.count <= p.found+uint64(p.badLines) {
		return nil
	}
	besides := ""
	if p.badLines > 0 {
		besides = ", bad lines aside"
	}
	return p.errorAt(p.countLine, "the count says %d, the input holds %d%s", p.count, p.found, besides)
}
