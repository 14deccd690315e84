package input

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// A preamble is what the lines above the first query say.
type preamble struct {
	count          uint64
	countLine      int      // 0 without a count
	columns        *columns // nil without a header that binds the rows
	hasPlainHeader bool     // such as "x1,y1,x2,y2", so the lines may come from a spreadsheet
}

// readPreamble reads the titles, the count and the header, and leaves the scanner
// where the body starts. The first bad line ends it too.
func (r *Reader) readPreamble() (p preamble, err error) {
	defer r.noteMoreTitles()
	for s := &r.scanner; s.NextLine(); {
		line := s.Line()
		more, fault := r.readPreambleLine(&p)
		if fault == errAxesOutOfOrder { // every row would be misread, so even BadLine does not go on
			return p, &Error{r.name, line, fault}
		}
		if fault != nil {
			s.EndLine()
			return p, r.report(line, fault)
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
		case isSquareShaped(w.Text): // "Nf3" is left out, because "Nf3 openings" is a title
			isQuery = isSquares(r.Notation, w.Text)
		case isNumber(w.Text) && p.countLine == 0:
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
	header, err := r.findHeader()
	if err != nil {
		return false, err
	}
	if header != nil && header.readsRankAsX {
		r.note(line, "the header has the rank before the file, and the rank is read as x; to swap them, call the columns x1, y1, x2 and y2")
	}
	switch {
	case header == nil:
		return r.readLineAboveBody()
	case header.allowsAnyLayout:
		p.hasPlainHeader = true
		if title := s.PeekLine(); !isBlank(cutComment(title)) {
			r.noteTitle(title)
		}
		return true, nil
	default:
		r.takeHeader(header)
		r.note(line, "the header puts %s", header)
		p.columns = header
		r.atTop = false
		return false, nil
	}
}

var errAxesOutOfOrder = errors.New("these seem to be headings in the order x, x, y, y, but it is not known which is the start; " +
	"call the columns x1, x2, y1 and y2, or start_x, end_x, start_y and end_y")

// readLineAboveBody is readPreambleLine for a line that is neither the count nor a header.
func (r *Reader) readLineAboveBody() (more bool, fault error) {
	s := &r.scanner
	if !r.Notation.Coordinates {
		return r.skipTitle()
	}
	switch line := s.PeekLine(); {
	case isColumnNumbers(line):
		r.note(s.Line(), "0,1,2,3 is read as a query; if it is a header, put # before it")
		return false, nil
	case hasXsBeforeYs(cutComment(line)):
		return false, errAxesOutOfOrder
	case isBlank(cutComment(line)) && hasXsBeforeYs(bytes.Replace(line, []byte("#"), nil, 1)):
		r.note(s.Line(), "the comment is skipped, and the rows are read as x1 y1 x2 y2; %v", errAxesOutOfOrder)
	}
	return r.skipTitle()
}
