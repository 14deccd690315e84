package list

import (
	"bytes"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/table/grid"
)

// This file decides whether a line is squares, a label and squares, or text.

// A line is what a line of the input would add to the route.
type line struct {
	label   []byte // nil if it has none
	squares []grid.Point
	lists   []int32 // the indexes in the route of the squares at which a list opens
	unread  int     // how many bytes are left, from the word at fault on
	isText  bool    // it adds nothing, and may be skipped

	progress // after its squares
}

// parseLine reads a line as squares or, failing that, as squares after each label that it
// could have. If no reading works, it says why, and whether the line may be text.
func (r *reader) parseLine(from *progress, text []byte) (line, error) {
	l, bareErr := r.readSquares(from, text)
	err := bareErr
	for err != nil {
		hasStep := l.steps != from.steps
		if err == errTooLong || r.isMistyped(&l, hasStep, text) {
			return l, err
		}
		end := labelEnd(text, max(len(text)-l.unread, len(l.label)))
		if end == 0 || hasStep { // "1: al 2: b3 3: c5" has no label
			return line{isText: true}, err
		}
		l, err = r.readSquares(from, text[end:])
		l.label = text[:end]
		if isJSON(l.label) { // with "route":null, this is an error
			return l, err
		}
	}
	switch {
	case l.label == nil:
		return l, nil
	case !l.hasRouteAfterLabel(text): // Start: a1
		return line{isText: true}, bareErr
	case len(l.squares) == 2 && endsInColon(text): // From (0,0) to (1,2):
		return line{isText: true}, errOnlyEnds
	}
	if end := r.endOfEcho(&l, text); end > 0 { // From (0,0) to (1,2): (0,0) (1,2)
		l, err = r.readSquares(from, text[end:])
		l.label = text[:end]
	}
	return l, err
}

// isMistyped reports whether the squares before a word at fault show that a line is no text.
func (r *reader) isMistyped(l *line, hasStep bool, text []byte) bool {
	switch {
	case len(l.squares) == 0:
		return false
	case len(l.squares) > 2: // Path: a1 b3 c5 oops
		return true
	case hasStep: // Path: 1. a1 2. oops
		return true
	case shape.IsDate(text): // 2026/12/25 Monday
		return false
	}
	return l.label == nil || r.each // "a1 oops", and "Path 2: a1 oops"
}

// hasRouteAfterLabel reports whether the squares are several, or one as in "0 moves: a1" or in
// "array([[0, 0]," whose list goes on.
func (l *line) hasRouteAfterLabel(text []byte) bool {
	if len(l.squares) != 1 {
		return len(l.squares) > 1
	}
	return statedMoves(l.label) == "0" || bytes.Count(text, []byte("[")) > bytes.Count(text, []byte("]"))
}

func endsInColon(text []byte) bool {
	text = bytes.TrimRight(text, " \t*")
	return bytes.HasSuffix(text, []byte(":")) || bytes.HasSuffix(text, []byte("："))
}

const routeKey = `"route":`

func isJSON(label []byte) bool { return bytes.HasSuffix(label, []byte(routeKey)) }

// labelEnd returns the first place after from at which a label may end, or 0.
func labelEnd(text []byte, from int) int {
	const longestLabel, longestJSON = 200, 4096
	if i := bytes.Index(text[:min(len(text), longestJSON)], []byte(routeKey)); i >= 0 {
		return i + len(routeKey)
	}
	head := text[:min(len(text), longestLabel)]
	bracket := bytes.IndexAny(head, "([{")
	for i := from; i < len(head); i++ {
		isTime := i+1 < len(text) && shape.IsDigit(rune(text[i+1]))
		if i+1 == bracket || head[i] == '?' || head[i] == '=' || head[i] == ':' && !isTime {
			return i + 1
		}
	}
	return 0
}
