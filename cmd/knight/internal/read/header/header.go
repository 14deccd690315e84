// Package header decides whether a line above the queries names their columns, and which.
// This header puts the start in column 3, and the end in column 2:
//
//	id,to,from,note
//	1,e4,e2,the king's pawn
//
// Six rules decide. "A / B" is the line A above the row B.
//
//  1. A header names the query's columns, and gives them no values. The plainest heading wins,
//     as "from" does in start_time,from,to. The lower number is the start, as in x0,x1,y0,y1.
//     The headings that R makes up, such as V1,V2, are in order.
//  2. An empty first heading stands above the rows' names. Two or four unknown headings after
//     it are the query's columns, in order: ",0,1,2,3 / 0,0,0,7,7".
//  3. A row with one cell more than the header starts with its name, if only that reading fits,
//     or if R's quotes or pandas' indent show it: "from,to / 5,a1,h8".
//  4. A header of only the query's columns, in order, lets any layout follow, unless its rows
//     have names or decimal commas: "start,end / e2 -> e4". But from,to always binds its rows.
//  5. If the next row does not fit, then a sentence was a title or a comment, and so was a line
//     whose columns come first and in order: "# each line: from to / e2 e4". Under any other
//     header such a row is bad: "id,x1,y1,x2,y2 / 1,0,0,7".
//  6. What has two readings is refused: from,to,from and sx,tx,sy,ty, and also id,x,y,moves and
//     x,y,dx,dy, whose four numbers may be no query. So is a header that runs on into a query, and
//     a line that would be misread as a title if it were a mistyped header: to,form.
//
// A row has a cell for each column. It may stop early only before a column of notes.
package header

import (
	"bytes"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// Rules apply the six rules to the lines of one input.
type Rules struct {
	Notation notation.Notation
	// HasObstacles says that the board has blocked or marked squares, so that it matters which axis is x.
	HasObstacles bool
	// HasSize says that the call gives the board's size, so that no message advises --board.
	HasSize bool

	nextRows map[byte]row // by the separator that splits them
}

// separators holds what may stand between the cells of a table, in the order in which they are tried.
const separators = ",;\t| "

// A candidate is a line that may be a header, split at one kind of separator. The
// scanner stands at its end. Whether it is a header is decided in rules.go.
type candidate struct {
	rules     *Rules
	scanner   *scan.Scanner
	separator byte
	headings  []heading
	splitErr  error // why the line is no row of CSV, such as an open quote
	indent    int   // the blanks before the first heading
	inComment bool  // the line starts with #
	isMadeUp  bool  // the headings are those of pandas or R
	isSquares bool  // the line reads as squares too
}

// eachCandidate splits the current line at each separator in turn, until try returns
// true. It consumes nothing.
func (r *Rules) eachCandidate(s *scan.Scanner, try func(candidate) (done bool)) {
	line := bytes.Clone(bytes.TrimPrefix(s.PeekLine(), []byte("\ufeff")))
	c := candidate{
		rules:     r,
		scanner:   s,
		indent:    len(line) - len(bytes.TrimLeft(line, " ")),
		inComment: shape.HasNoWords(shape.CutComment(line)),
		isMadeUp:  IsMadeUp(line),
		isSquares: shape.IsSquares(r.Notation, shape.CutComment(line)),
	}
	done := c.isSquares && !c.isMadeUp // the line's writer may be waiting for its answer, so don't look below
	for _, c.separator = range []byte(separators) {
		// One cell is no header, and only a quote could carry the row on to the next line.
		if done || !bytes.ContainsAny(line, `"`+string(c.separator)) {
			continue
		}
		s.Lookahead(func() {
			var cells [][]byte
			if cells, c.splitErr = s.Row(&scan.Dialect{Separator: c.separator}); c.splitErr != nil {
				cells = bytes.Split(line, []byte{c.separator})
			}
			c.headings = parseHeadings(cells, c.separator)
			done = try(c)
		})
	}
}

// Find returns the columns that the scanner's current line names, or nil. It consumes that line
// if the columns bind the rows below, and else nothing.
func (r *Rules) Find(s *scan.Scanner) (header *Columns, fault error) {
	if r.nextRows == nil {
		r.nextRows = map[byte]row{}
	}
	r.eachCandidate(s, func(c candidate) bool {
		header, fault = c.asHeader()
		if header != nil {
			header.MinWidth = c.minWidth(header)
		}
		return header != nil || fault != nil
	})
	if fault == nil && header != nil && !header.AllowsAnyLayout {
		header.consume(s)
	}
	return header, fault
}

// consume moves the scanner past the header.
func (c *Columns) consume(s *scan.Scanner) {
	s.Row(&c.Dialect)
	// If the header ends in LF or CR, a rarer line end in an ignored column is part of its text.
	if s.EndedInNewline() {
		c.FreeText = slices.Repeat([]bool{true}, c.Width)
		for _, column := range c.At {
			c.FreeText[column] = false
		}
	}
}

// SizeAdvice says what to do if the size in a title is right, and the board has another.
func (r *Rules) SizeAdvice(size rect.Rect) string {
	if r.HasSize {
		return "change the board of the call"
	}
	return "add --board " + size.String()
}
