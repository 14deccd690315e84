// Package list reads a route as the list of its squares, as solvers print it:
//
//	From a1 to c5
//	Path: a1 -> b3 -> c5
//	Time: 0.003 s
//
// Four rules decide what is read. Where they leave two readings, the input is refused.
//
//  1. Squares stand on any number of lines, and may be numbered in order: "Step 1: (0, 0)",
//     "1) a1 2) b3". # starts a comment unless a digit or a capital follows. If coordinates
//     stand in brackets, each square does. The route's brackets must close.
//  2. A label may stand before two squares or more. It ends at :, ?, = or the first bracket.
//     Of knight's JSON, "route" is read. A stated length must be right.
//  3. Text above and below is skipped. It has a word of three letters or of a script without
//     case, or is a date, a size or like x,y. Above, it may name the route's start and end, as
//     "solve(a1, c5)" does, and no other square. A lone number must count the moves or the
//     squares. "No path" is an error. With a route on each line, text must end in a colon.
//  4. If a second route may start where the first is at fault, there is no verdict. Nor is there
//     one if the first move is at fault, and its start may be a heading: "Q1", "8 8".
package list

import (
	"bytes"
	"cmp"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// maxRoutes bounds the memory for the verdicts, which all wait for the end of the input.
const maxRoutes = 1_000_000

// A Route is squares, at least one. They may be off the board.
type Route struct {
	Squares []grid.Point
	text    *source.Text
	board   notation.Notation
	each    bool // each line has a route of its own

	progress
	layout layout
}

// A reader is an input that is being read.
type reader struct {
	Route          // that is being read, or else the last
	start progress // before any square
	use   func(*Route) error
	rules *header.Rules

	texts           []textLine // that are still to be checked
	brackets        source.Brackets
	hasGap          bool // an empty line has come since the last square
	routes, longest int
}

// Read hands the route of an input to use, or under each the route of every line. The route
// is valid until use returns, and an error from use comes back as it is.
func Read(src *source.Source, rules *header.Rules, each bool, use func(*Route) error) error {
	text, err := src.ReadText("a route", 64)
	if err != nil {
		return err
	}
	anywhere := rules.Notation
	anywhere.Size = rect.Rect{Width: notation.MaxSide, Height: 99}
	if anywhere.Coordinates {
		anywhere.Size = rect.Rect{}
	}
	r := &reader{start: progress{parser: *notation.NewParser(anywhere)}, use: use, rules: rules}
	r.Route = Route{text: text, board: rules.Notation, each: each, progress: r.start}
	r.Squares = make([]grid.Point, 0, min(text.Size()/2, route.MaxMoves+2)) // growing would take thrice the memory
	for number, line := range text.Lines() {
		if err := r.readLine(number, line); err != nil {
			return err
		}
	}
	if len(r.Squares) == 0 {
		return r.errNoRoute()
	}
	if err := cmp.Or(r.skipTexts(), r.brackets.End(src)); err != nil {
		return err
	}
	text.EndNotes()
	switch {
	case !each:
		return r.endRoute(0)
	case r.routes > 1 && r.longest == 1:
		return text.Errorf(0, "each line holds one square, so each is a route of its own; "+
			"for one route, leave out --each")
	}
	return nil
}

func (r *reader) readLine(number int, whole []byte) error {
	text, err := r.cutComment(whole)
	if err != nil {
		return r.text.Errorf(number, "%w", err)
	}
	if shape.HasNoWords(text) {
		r.brackets.AddText(number, text)
		r.hasGap = r.hasGap || len(text) == len(whole)
		if len(text) < len(whole) && len(r.Squares) == 0 {
			return r.addText(textLine{number: number, text: whole, isComment: true})
		}
		return nil
	}
	if err := r.skipEcho(text); err != nil {
		return err
	}
	from := &r.progress
	if r.each {
		from = &r.start
	}
	l, err := r.parseLine(from, text)
	switch {
	case l.isText:
		r.brackets.AddText(number, text)
		return r.addText(textLine{number: number, text: text, notSquares: err})
	case err != nil:
		return r.text.Errorf(number, "%w", err)
	case !r.each:
		return r.addLine(number, text, &l)
	}
	r.clearRoute()
	if err := r.addLine(number, text, &l); err != nil {
		return err
	}
	if err := r.skipTexts(); err != nil {
		return err
	}
	return r.endRoute(number)
}

func (r *reader) clearRoute() { r.Squares, r.progress, r.layout = r.Squares[:0], r.start, layout{} }

// addLine adds the squares of a line to the route, unless it seems to start another.
func (r *reader) addLine(number int, text []byte, l *line) error {
	first := len(r.Squares)
	switch {
	case first > 0 && l.label != nil:
		return r.text.Errorf(number, "a second route starts here; %s", r.twoRoutesAdvice(first))
	case first > 0 && len(r.texts) > 0 && r.texts[len(r.texts)-1].number > r.layout.lastLine:
		t := r.texts[len(r.texts)-1]
		return r.text.Errorf(t.number, "%w, and text may not stand within a route; "+
			"take it out or, for two routes, check each by itself", t.notSquares)
	case l.label != nil:
		r.texts = append(r.texts, textLine{number: number, text: l.label, isLabel: true})
		r.layout.label = l.label
	}
	r.brackets.AddData(number, text)
	r.Squares, r.progress = append(r.Squares, l.squares...), l.progress
	for _, square := range l.lists {
		r.layout.addBreak(int(square), number)
	}
	r.layout.add(number, text, r.Squares, first, r.hasGap)
	r.hasGap = false
	return nil
}

// cutComment returns a line up to its comment. "#1" and "#A" start none.
func (r *reader) cutComment(line []byte) ([]byte, error) {
	for rest := line; ; rest = rest[1:] {
		i := bytes.IndexByte(rest, '#')
		if i < 0 {
			return line, nil
		}
		rest = rest[i:]
		next, _ := utf8.DecodeRune(rest[1:])
		if unicode.IsDigit(next) {
			continue
		}
		word := rest[:min(len(rest), 32)]
		if end := bytes.IndexAny(word, " ,;|\t"); end >= 0 {
			word = word[:end]
		}
		if scan.IsErrorValue(shape.Unquote(word)) || shape.IsErrorShaped(word) { // a spreadsheet's #N/A
			return nil, r.board.NotSquare(word)
		}
		if unicode.IsUpper(next) {
			return line, nil
		}
		return line[:len(line)-len(rest)], nil
	}
}

// endRoute checks the route as a whole, and hands it on. line is its line, or 0 if it may have several.
func (r *reader) endRoute(line int) error {
	r.routes++
	r.longest = max(r.longest, len(r.Squares))
	if len(r.Squares) == 0 {
		return r.text.Errorf(line, "there is no route to check; %s", r.formAdvice())
	}
	if r.routes > maxRoutes {
		return r.text.Errorf(line, "there may be at most 1,000,000 routes")
	}
	isLabel := r.steps.count == 1 && r.steps.isColon && len(r.Squares) > 1 // 1: a1 b3 c5
	if err := r.endStep(); err != nil && !isLabel {
		return r.text.Errorf(r.layout.lastLine, "%w", err)
	}
	if err := r.checkLayout(); err != nil {
		return r.text.Errorf(r.layout.firstLine, "%w", err)
	}
	return r.use(&r.Route)
}
