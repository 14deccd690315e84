package matrix

import (
	"bytes"
	"strings"
)

// This file follows what stands between the cells: brackets, dividers and rules.

// A nesting follows the brackets of an input.
type nesting struct {
	last        tokenKind // of the last word or bracket
	isInList    bool      // the last bracket started a list, which has not ended
	depth       int       // how many square brackets are open
	cellsBefore int       // how many cells of the input come before the last opening bracket
}

// startsList reports whether the next token is the last of "[[" or of "], [".
func (n *nesting) startsList(next tokenKind) bool { return next == opening && n.last != word }

// endsBoard reports whether the next token is the last of "]]".
func (n *nesting) endsBoard(next tokenKind) bool { return next == closing && n.last == closing }

func (n *nesting) addWord() { n.last = word }

// addBracket takes a bracket that comes after a number of cells.
func (n *nesting) addBracket(kind tokenKind, bracket byte, cells int) {
	n.isInList = n.startsList(kind)
	n.last = kind
	if kind == opening {
		n.cellsBefore = cells
	}
	switch bracket {
	case '[':
		n.depth++
	case ']':
		n.depth = max(n.depth-1, 0)
	}
}

func (n *nesting) endPiece() { n.isInList = false }

// A dividerRun is one divider, once or more, with no word or bracket in between.
type dividerRun struct {
	line, length int
	divider      byte
}

// dividers follows the dividers of an input, to find empty cells.
type dividers struct {
	run      dividerRun
	emptyRow dividerRun // the longest that is alone on its line, such as ,,,
}

// add takes a divider, and reports whether it repeats the one before it.
func (d *dividers) add(line int, divider byte) (isRepeated bool) {
	if divider == '\t' && d.run.divider == ',' { // it only pads
		return false
	}
	if divider != d.run.divider {
		d.run = dividerRun{line: line, divider: divider}
	}
	d.run.length++
	return d.run.length > 1
}

func (d *dividers) endRun() { d.run = dividerRun{} }

// endEmptyRow is for the end of a line that has nothing but dividers.
func (d *dividers) endEmptyRow() {
	if d.run.length > d.emptyRow.length {
		d.emptyRow = d.run
	}
}

// rules finds the lines that only frame a table.
type rules struct {
	barredLines int   // how many lines in a row have a bar
	lastBarred  piece // the last rule with bars in it, such as |--|--|, which may be a row of holes
}

// take looks at the next line, and reports whether it is a rule.
func (r *rules) take(number int, line []byte) bool {
	if bytes.Contains(line, []byte("|")) {
		r.barredLines++
	} else {
		r.barredLines = 0
	}
	isBelowHeader := r.barredLines == 2 && isMarkdownRule(line)
	if !isBelowHeader && !isRule(line) {
		return false
	}
	if bytes.ContainsAny(line, "|│") {
		r.lastBarred = piece{line: number, text: line}
	}
	return true
}

// isRule reports whether a line is one such as +--+--+, |:--|--:| or == ==.
func isRule(line []byte) bool {
	isOther := func(c rune) bool { return !strings.ContainsRune("-+|:=~_–—", c) && !isBoxLine(c) }
	line = bytes.TrimSpace(line)
	return len(line) > 0 && (!bytes.ContainsFunc(line, isOther) || len(bytes.Trim(line, "= ")) == 0)
}

// isMarkdownRule reports whether a line is one such as | --- | :-: |, which has blanks in it.
func isMarkdownRule(line []byte) bool {
	return len(bytes.Trim(line, "|-: ")) == 0 && (bytes.Contains(line, []byte("---")) || bytes.Contains(line, []byte(":")))
}
