// Package query reads queries and sets of squares as people save or type them, and hands each
// on before it reads further. This input has a title, a count and three queries:
//
//	Week 3
//	3
//	e2 e4
//	a1-h8, b1c3
//
// Package scan yields the lines and words, and package notation makes squares of the words.
// Here the preamble takes what stands above the first query, and the body takes the rest.
package query

import (
	"errors"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// A Reader reads one input after another, with the same buffers.
type Reader struct {
	Notation notation.Notation
	// HasObstacles says that the board is not empty, so that it matters which axis is x.
	HasObstacles bool
	// HasSize says that the call gives the board's size.
	HasSize bool
	// BadLine, if it is set, is told of each bad line, and reading goes on with
	// the next. Otherwise the first bad line ends the reading.
	BadLine func(error)

	scanner scan.Scanner
	buffers *fastBuffers // nil until the fast path needs them

	// These are about the current input.
	src        source.Source
	headers    header.Rules
	drawnLines int // titles and comments that could be rows of a maze
	badLines   int
}

// start makes the reader ready for another input.
func (r *Reader) start(src *source.Source) error {
	text, err := src.Decode()
	if err != nil {
		return err
	}
	r.scanner.IsLanguage = isLanguage
	r.scanner.Reset(text)
	r.src = *src
	r.src.Note = func(message string) {
		if r.scanner.Err() == nil { // or else the line was cut short
			src.Note(message)
		}
	}
	r.headers = header.Rules{Notation: r.Notation, HasObstacles: r.HasObstacles, HasSize: r.HasSize}
	r.drawnLines, r.badLines = 0, 0
	return nil
}

// report takes the fault of a line, and returns an error if reading is to stop there.
// Otherwise it skips the rest of that line.
func (r *Reader) report(line int, fault error) error {
	if err := r.scanError(); err != nil {
		return err // the line looks bad only because it was cut short
	}
	if errors.Is(fault, cli.ErrWrite) {
		return fault
	}
	r.badLines++
	err := r.src.Errorf(line, "%w", fault)
	if r.BadLine == nil || errors.As(fault, new(source.Doubt)) {
		return err
	}
	r.BadLine(err)
	r.scanner.EndLine()
	return nil
}

// scanError returns what stopped the scanner early. A failed read comes back as it is.
func (r *Reader) scanError() error {
	err := r.scanner.Err()
	if errors.Is(err, scan.ErrNotText) {
		return r.src.Errorf(r.scanner.Line(), "%w", err)
	}
	return err
}
