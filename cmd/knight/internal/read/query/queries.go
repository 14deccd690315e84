package query

import (
	"errors"
	"fmt"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// A Handler takes the queries of an input, in order, and each before the next read.
type Handler struct {
	// Query takes one query. An error makes its line a bad one, but a cli.ErrWrite ends the reading.
	Query func(from, to grid.Point) error
	// Pairs and Batch, if they are set, take runs of queries instead, in a slice that is then
	// reused. Pairs stops at an error, and returns how many it took before that. Batch gets only
	// names on the chessboard.
	Pairs func([]batch.Pair) (int, error)
	Batch func([]batch.Query)
}

// Queries reads to the end of an input. The error of a failed read comes back as it is.
func (r *Reader) Queries(src *source.Source, h Handler) error {
	if err := r.start(src); err != nil {
		return err
	}
	p, err := r.readPreamble()
	if err != nil {
		return err
	}
	b := body{r: r, handler: h, preamble: p, parser: notation.NewQueryParser(r.Notation)}
	b.fast = newFastPath(r.Notation, p.table)
	if err := b.read(); err != nil {
		return err
	}
	if err := r.scanError(); err != nil {
		return err
	}
	if b.found == 0 && r.badLines == 0 && (p.countLine == 0 || r.mayBeMaze()) && !p.hasTable() {
		return r.refuseTitlesAlone("queries")
	}
	// A bad line may or may not have been counted as a query.
	if p.countLine == 0 || b.found <= p.count && p.count <= b.found+uint64(r.badLines) {
		return nil
	}
	besides := ""
	if r.badLines > 0 {
		besides = ", bad lines aside"
	}
	return src.Errorf(p.countLine, "the count says %d, the input holds %d%s", p.count, b.found, besides)
}

// A body reads the lines after the preamble.
type body struct {
	r       *Reader
	handler Handler
	preamble
	parser *notation.Parser

	found uint64      // queries so far
	last  batch.Query // the last one, on the chessboard
	cells [][]byte    // of the last row of a table
	fast  fastPath
}

func (b *body) read() error {
	s := &b.r.scanner
	for s.InLine() || s.NextLine() {
		line, start, found := s.Line(), s.Position(), b.found
		if fault := b.readLine(); fault != nil {
			if b.isFirstLine() && !errors.As(fault, new(dataError)) {
				fault = source.WithTitleHint(fault)
			}
			if err := b.r.report(line, fault); err != nil {
				return err
			}
		} else if b.found == found+1 && b.handler.Pairs != nil {
			s.SkipEmptyLines()
			if err := b.readFast(start); err != nil {
				return err
			}
		}
	}
	return nil
}

// isFirstLine reports whether only titles and the count stand above the current line.
func (b *body) isFirstLine() bool { return b.found == 0 && b.r.badLines == 0 && !b.hasTable() }

// A dataError is the fault of a line that is surely no title.
type dataError struct{ error }

func (e dataError) Unwrap() error { return e.error }

func (b *body) readLine() error {
	if b.hasTable() {
		return b.readRow()
	}
	if err := b.r.refuseErrorValueInQuery(); err != nil {
		return err
	}
	if b.parser.Coordinates {
		return b.readCoordinates()
	}
	return b.readNames()
}

// readNames reads a line of any number of queries, and hands each on at once.
func (b *body) readNames() error {
	s, p := &b.r.scanner, b.parser
	var (
		w       scan.Word
		from    grid.Point
		hasFrom bool
		start   scan.Position // of this query, unless it is the line's first
	)
	p.Reset()
	for first := true; s.Word(&w); {
		squares, err := p.Add(&w)
		switch {
		case err != nil && first && !hasFrom && isFourNumbers(s, &w):
			return source.ErrNeedsOrigin
		case err != nil:
			return err
		case len(squares) == 0:
			continue
		case len(squares) == 2 && hasFrom: // in "e2 e4a1", the pair that is written as one stays one
			return b.noPartner(from)
		case len(squares) == 2:
			from = squares[0]
		case !hasFrom:
			from, hasFrom = squares[0], true
			continue
		}
		if err := b.emit(from, squares[len(squares)-1]); err != nil {
			return err
		}
		// With the blanks after it, this query's text can be a template for the rest of the line.
		if s.SkipBlanks() && !first && b.handler.Pairs != nil {
			b.readFast(start) // within a line it cannot fail
		}
		start = s.Position()
		first, hasFrom = false, false
	}
	if hasFrom {
		return b.noPartner(from)
	}
	return p.End()
}

func (b *body) noPartner(from grid.Point) error {
	return fmt.Errorf("%s has no partner: a query is two squares on one line", b.parser.Format(from))
}

var errNotFourNumbers = errors.New("a query is four whole numbers on one line: x1 y1 x2 y2")

// readCoordinates reads a line of one query, and checks it against a header if there may be one.
func (b *body) readCoordinates() error {
	mayBeUnderHeader := b.isFirstLine() && b.r.src.HasSkipped() // a title may be a header in unknown words
	if !b.hasPlainHeader && !mayBeUnderHeader {
		return b.readFourNumbers()
	}
	line := shape.CutComment(b.r.scanner.PeekLine()) // it stays in the buffer while its words are read
	if b.hasPlainHeader {
		if err := checkNumberFormats(line); err != nil {
			return err
		}
	}
	err := b.readFourNumbers()
	if err == nil {
		return nil
	}
	if numbers := shape.CountNumbers(line); numbers > 4 {
		return dataError{fmt.Errorf("a query is four whole numbers, and the row has %d, so a column has no heading; "+
			"name every column, as in id,x1,y1,x2,y2", numbers)}
	}
	return err
}

// readFourNumbers reads a line of one query, and hands it on only at its end.
func (b *body) readFourNumbers() error {
	s, p := &b.r.scanner, b.parser
	var w scan.Word
	var query [2]grid.Point
	found := 0
	for p.Reset(); s.Word(&w); {
		squares, err := p.Add(&w)
		switch {
		case err != nil:
			return err
		case found == 2:
			return errNotFourNumbers
		}
		found += copy(query[found:], squares)
	}
	switch {
	case found == 1 || p.End() != nil:
		return errNotFourNumbers
	case found == 0 || s.Err() != nil:
		return nil
	}
	return b.emit(query[0], query[1])
}

func (b *body) emit(from, to grid.Point) error {
	if err := b.handler.Query(from, to); err != nil {
		return dataError{err}
	}
	b.found++
	b.last = batch.NewQuery(from, to)
	return nil
}
