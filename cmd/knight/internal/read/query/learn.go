package query

import (
	"bytes"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/scan"
)

// This file makes the patterns of the fast path. A row may match one only if the general reader
// would take it as one query, with the same squares.

// learnBareNumbers makes p the pattern of four numbers with any one comma, blank or tab between them.
func learnBareNumbers(p *batch.Pattern) {
	for slot := range 3 {
		p.AddField(batch.Coordinate, slot)
		p.AddField(batch.Comma, 0)
	}
	p.AddField(batch.Coordinate, 3)
	p.AddField(batch.CR, 0)
	p.AddLiteral([]byte("\n"))
	p.Lines = 1
}

// A learner makes the pattern of a row, from left to right.
type learner struct {
	pattern  *batch.Pattern
	row      []byte
	done     int  // how much of the row the pattern covers
	isPadded bool // blanks line its columns up, so their number may change
}

// learn makes p the pattern of a row that the general reader has just read as one query, or
// leaves it empty. Empty lines may follow the row. In a table, cells are slices of it.
func learn(p *batch.Pattern, row []byte, t table, cells [][]byte) {
	p.Reset()
	line, _ := scan.CutLine(row)
	l := learner{pattern: p, row: row}
	if l.isPadded = bytes.HasPrefix(line, []byte(" ")) || bytes.Contains(line, []byte("  ")); l.isPadded {
		p.AddField(batch.Blanks, 0)
		l.done = len(line) - len(bytes.TrimLeft(line, " "))
	}
	var ok bool
	if t.Columns != nil {
		ok = l.addCells(t, cells)
	} else {
		ok = l.addLine(line)
	}
	if last := row[len(row)-1]; !ok || l.done > len(line) || last != '\n' && last != '\r' { // a cell may hold a line end
		p.Reset()
		return
	}
	l.addLiteral(len(row))
}

// addLine adds a line that is no row of a table.
func (l *learner) addLine(line []byte) bool {
	query := shape.CutComment(line)
	// A name after a code fence may be a language, and whether "1,200" is a square depends on its digits.
	if bytes.ContainsAny(query, "`~") || l.pattern.Coordinates && hasQuotedComma(query) {
		return false
	}
	if !l.addSquares(l.done, len(query), 0, 4) {
		return false
	}
	if bytes.HasPrefix(line[len(query):], []byte("# ")) { // without the blank, #N/A could follow
		l.addField(batch.Comment, 0, len(query)+len("# "), len(line))
	}
	return true
}

func hasQuotedComma(text []byte) bool {
	inQuotes := false
	for _, c := range text {
		if c == '"' {
			inQuotes = !inQuotes
		} else if c == ',' && inQuotes {
			return true
		}
	}
	return false
}

// addCells adds the cells of a table's row.
func (l *learner) addCells(t table, cells [][]byte) bool {
	// In a row of another length, it may matter what the ignored cells hold.
	if len(cells) > t.Width || len(cells) < t.Width && !slices.Contains(t.At, t.MinWidth-1) {
		return false
	}
	slots := 4 / len(t.At) // for each column of the query
	for column, cell := range cells {
		start := cap(l.row) - cap(cell)
		i := slices.Index(t.At, column)
		if i < 0 {
			l.addIgnoredCell(start, cell)
		} else if !l.addSquares(start, start+len(shape.CutComment(cell)), i*slots, (i+1)*slots) {
			return false
		}
	}
	return true
}

func (l *learner) addIgnoredCell(start int, cell []byte) {
	const longestNumber = 8
	switch digits := shape.Unquote(cell); {
	case shape.IsNumber(digits) && len(digits) <= longestNumber: // an id, which is quicker to read as a number
		start += cap(cell) - cap(digits)
		l.addField(batch.ID, 0, start, start+len(digits))
	case len(cell) > 0 || l.pattern.Separator != ' ':
		l.addField(batch.Cell, 0, start, start+len(cell))
	}
}

// addSquares adds the names or numbers in row[start:end], and reports whether they fill just
// the slots from slot to endSlot. They do not if a number has two parts, as 1e5 and 7,0 have.
func (l *learner) addSquares(start, end, slot, endSlot int) bool {
	for i := start; i < end; i = max(i+1, l.done) {
		text := l.row[i:end]
		if !l.pattern.Coordinates {
			if _, size := l.pattern.ParseName(text); size > 0 {
				l.addField(batch.Name, slot, i, i+size)
				slot += 2
			}
			continue
		}
		unsigned := bytes.TrimPrefix(text, []byte("-"))
		rest := bytes.TrimLeft(unsigned, "0123456789")
		if len(rest) == len(unsigned) {
			continue
		}
		// After a plus, a dash or a dot, it would matter whether a minus follows.
		if i > 0 && !strings.ContainsRune(" \t,;|/:=>\"'([{", rune(l.row[i-1])) {
			return false
		}
		l.addField(batch.Coordinate, slot, i, end-len(rest))
		l.addLiteral(end - len(bytes.TrimLeft(rest, ".0"))) // as in 7.0
		slot++
	}
	return slot == endSlot
}

// addField adds a field for row[start:end], and takes what is before it literally.
func (l *learner) addField(field batch.Field, slot, start, end int) {
	l.addLiteral(start)
	l.pattern.AddField(field, slot)
	l.done = end
}

// addLiteral takes the row literally up to end. In a padded row, a blank stands for one or more.
func (l *learner) addLiteral(end int) {
	for l.done < end {
		text := l.row[l.done:end]
		l.pattern.AddLiteral(text[:1])
		l.done++
		if l.isPadded && text[0] == ' ' {
			l.pattern.AddField(batch.Blanks, 0)
			l.done = end - len(bytes.TrimLeft(text, " "))
		}
	}
}
