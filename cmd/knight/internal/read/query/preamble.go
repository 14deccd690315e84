package query

import (
	"fmt"
	"strconv"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// A preamble is what the lines above the first query say.
type preamble struct {
	count          uint64
	countLine      int   // 0 without a count
	table          table // empty without a header that binds the rows
	hasPlainHeader bool  // such as "x1,y1,x2,y2", so the lines may come from a spreadsheet
}

func (p *preamble) hasTable() bool { return p.table.Columns != nil }

// readPreamble reads the titles, the count and the header, and leaves the scanner
// where the body starts. The first bad line ends it too.
func (r *Reader) readPreamble() (p preamble, err error) {
	defer r.src.EndNotes()
	for s := &r.scanner; s.NextLine(); {
		line := s.Line()
		more, fault := r.readPreambleLine(&p)
		if fault != nil {
			return p, r.report(line, source.WithTitleHint(fault))
		}
		if !more {
			break
		}
	}
	return p, nil
}

// readPreambleLine reads a line unless it belongs to the body, and reports
// whether the preamble may go on.
func (r *Reader) readPreambleLine(p *preamble) (more bool, fault error) {
	s := &r.scanner
	var w scan.Word
	var isQuery, isCount, hasQueries bool
	// This looks no further than it must: a program may wait for its answer in mid-line.
	s.Lookahead(func() {
		switch {
		case !s.Word(&w):
		case shape.IsSquareShaped(w.Text): // "Nf3" is left out, because "Nf3 openings" is a title
			mayBeHeadingOfR := string(w.Text) == "V1" || string(w.Text) == "X1"
			isQuery = shape.IsSquares(r.Notation, w.Text) && !mayBeHeadingOfR
		case shape.IsNumber(w.Text) && p.countLine == 0:
			hasQueries = s.Word(&w)
			isCount = !hasQueries || startsQuery(r.Notation, s, &w)
		}
	})
	switch {
	case isQuery, r.refuseErrorValueInQuery() != nil:
		return false, nil
	case isCount && s.Word(&w):
		count, err := strconv.ParseUint(string(w.Text), 10, 63)
		if err != nil {
			return false, fmt.Errorf("the count %s is too large", quote.Word(string(w.Text)))
		}
		p.count, p.countLine = count, s.Line()
		return !hasQueries, nil
	}

	line := s.Line()
	readsAsSquares := shape.IsSquares(r.Notation, shape.CutComment(s.PeekLine()))
	if readsAsSquares && (p.countLine > 0 || p.hasPlainHeader) {
		return false, nil // here even 0,1,2,3 is a query
	}
	columns, err := r.headers.Find(s)
	switch {
	case err != nil:
		return false, err
	case columns == nil && readsAsSquares:
		return false, nil
	case columns == nil:
		return r.skipTitle()
	case columns.AllowsAnyLayout:
		p.hasPlainHeader = true
		if title := s.PeekLine(); !shape.HasNoWords(shape.CutComment(title)) {
			r.src.NoteSkipped(line, "header", title)
		}
		return true, nil
	}
	r.src.Notef(line, "the header puts %s", columns)
	p.table = table{columns}
	return false, nil
}
