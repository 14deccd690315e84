// Package input reads squares from text as people save or type it.
//
// It works in layers, each in a file: bytes become characters with line numbers
// (source), characters become words (words), and words become queries or sets.
// No layer holds more than a bounded piece of the input, and the result does
// not depend on how the input is cut into reads.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/knight/knight/internal/quote"
)

// A Reader reads one input. Its messages begin with "NAME:LINE: ".
type Reader struct {
	Name string
	In   io.Reader
	// Note is told of each title or header.
	Note func(message string)
	// BadLine, if it is set, is told of each bad line, and reading goes on with
	// the next. Otherwise the first bad line ends the reading.
	BadLine func(error)
}

// A parser holds what the reading of queries and of sets have in common.
type parser struct {
	Reader
	words
	started  bool // a line of squares, good or bad, has come: no more titles
	titled   bool // a title was skipped
	badLines int
}

func newParser(r Reader) parser {
	return parser{Reader: r, words: words{source: source{in: r.In}}}
}

// errorAt returns an error that names the input and a line of it.
func (p *parser) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.Name, line, fmt.Errorf(format, args...))
}

// endLine takes what was wrong with a line, if anything, and returns an error
// if reading is to stop there.
func (p *parser) endLine(line int, wrong error) error {
	if wrong == nil {
		return nil
	}
	if err := p.failure(); err != nil {
		return err // the line only looks bad, for it was cut short
	}
	p.started = true
	p.badLines++
	err := p.errorAt(line, "%w", wrong)
	if p.BadLine == nil {
		return err
	}
	p.BadLine(err)
	return nil
}

// failure returns what ended the input before its end, if anything did.
func (p *parser) failure() error {
	if p.err == nil || p.err == io.EOF {
		return nil
	}
	if refused := refusal(""); errors.As(p.err, &refused) {
		return p.errorAt(p.line, "%w", refused)
	}
	return p.err
}

// finish returns what is wrong with an input that has ended. It takes the name
// of what was looked for, and whether the input showed any sign of that.
func (p *parser) finish(what string, found bool) error {
	if err := p.failure(); err != nil {
		return err
	}
	if p.titled && !found {
		return fmt.Errorf("%s: no %s found", p.Name, what)
	}
	return nil
}

// isTitle reads on from the current word, and reports whether the line ends
// with no word that is shaped like a square.
func (p *parser) isTitle() bool {
	for more := true; more; more = p.next() {
		if IsSquareShaped(p.word) {
			return false
		}
	}
	return true
}

func (p *parser) noteTitle() {
	p.titled = true
	p.note("skipped the title " + quote.Text(string(bytes.TrimSpace(p.keptLine()))))
}

func (p *parser) note(text string) {
	if p.failure() == nil {
		p.Note(p.errorAt(p.line, "note: %s", text).Error())
	}
}
