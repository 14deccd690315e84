// Package input reads queries, sets of squares and routes as people save or type them.
//
// Package scan yields the lines and words, and package notation makes squares of
// the words. Here a preamble step takes what stands above the first query (titles,
// the count and a header), and a body reader takes the rest. The rules for headers
// are in candidate.asHeader.
package input

import (
	"errors"
	"fmt"
	"io"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// An Error is a fault in an input.
type Error struct {
	Name string
	Line int // 0 if the fault is not in one line
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Name, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// ErrNeedsOrigin is the fault of coordinates where names are expected.
var ErrNeedsOrigin = errors.New("these are numbers, and squares are written like e4; " +
	"for coordinates add --origin 0 or --origin 1, the number of the first file and rank")

// A Reader reads one input after another, with the same buffers.
type Reader struct {
	Notation notation.Notation
	// HasObstacles says that the board is not empty, so that it matters which axis is x.
	HasObstacles bool
	// Note is told of what is skipped or taken for a header.
	Note func(message string)
	// BadLine, if it is set, is told of each bad line, and reading goes on with
	// the next. Otherwise the first bad line ends the reading.
	BadLine func(error)

	scanner    scan.Scanner
	queries    *[1024]batch.Query // room for the fast path
	nextRows   map[byte]row       // by the separator that splits them
	name       string
	titles     int
	drawnLines int // titles and comments that could be rows of a maze
	badLines   int
	atTop      bool // only titles and the count have been read, so a title may follow
}

// start makes the reader ready for another input.
func (r *Reader) start(name string, in io.Reader) error {
	text, err := decode(in)
	if err != nil {
		return err
	}
	r.scanner.IsLanguage = isLanguage
	r.scanner.Reset(text)
	r.name = name
	r.titles, r.drawnLines, r.badLines = 0, 0, 0
	r.nextRows = map[byte]row{}
	r.atTop = true
	return nil
}

// report takes the fault of a line, and returns an error if reading is to stop there.
func (r *Reader) report(line int, fault error) error {
	if err := r.scanError(); err != nil {
		return err // the line looks bad only because it was cut short
	}
	if errors.Is(fault, cli.ErrWrite) {
		return fault
	}
	if errors.As(fault, new(doubt)) {
		return &Error{r.name, line, fault}
	}
	if r.atTop {
		fault = withTitleHint(fault)
	}
	r.badLines++
	r.atTop = false
	err := &Error{r.name, line, fault}
	if r.BadLine == nil {
		return err
	}
	r.BadLine(err)
	return nil
}

func withTitleHint(fault error) error {
	return fmt.Errorf("%w; if the line is a title, put # before it", fault)
}

// scanError returns what stopped the scanner early. A failed read comes back as it is.
func (r *Reader) scanError() error {
	err := r.scanner.Err()
	if errors.Is(err, scan.ErrNotText) {
		return &Error{r.name, r.scanner.Line(), err}
	}
	return err
}

// refuseTitlesAlone is for an input that held none of what was looked for. That is an
// error if it held titles, and none if it was empty.
func (r *Reader) refuseTitlesAlone(lookedFor string) error {
	switch {
	case r.mayBeMaze():
		return &Error{Name: r.name, Err: fmt.Errorf("no %s found; if this is the drawing of a board, give it to --maze", lookedFor)}
	case r.titles > 0:
		return &Error{Name: r.name, Err: fmt.Errorf("no %s found", lookedFor)}
	}
	return nil
}

func (r *Reader) mayBeMaze() bool { return r.drawnLines > 1 }

func (r *Reader) note(line int, format string, args ...any) {
	if r.scanner.Err() == nil {
		r.Note((&Error{r.name, line, fmt.Errorf("note: "+format, args...)}).Error())
	}
}
