package matrix

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/quote"
)

// This file cuts the input into pieces, each of which is a row or text.

// The limits for the whole input.
const maxCells, maxPieces = 4_000_000, 1_100_000

var (
	errTooLarge = errors.New("a matrix may have at most 1,000,000 cells, " +
		"and an input 4,000,000 cells or 1,100,000 rows")
	errEmptyCell = errors.New("the row has an empty cell; write . for a square with no step")
	errShortened = errors.New("the dots stand for cells that were left out, as numpy does in a large array; " +
		`print it whole, as with np.savetxt(sys.stdout, board, fmt="%d")`)
)

// A piece is a line, or an inner bracket, or what stands between semicolons.
type piece struct {
	line    int     // where it starts
	text    []byte  // its part of its last line
	unknown []byte  // its first word that is no cell
	cells   []int32 // after its last unknown word
	first   int     // how many cells of the input come before those

	listed       int32 // how many of its cells one pair of brackets holds, if that is two or more
	isRow        bool
	afterGap     bool // an empty line or the end of an outer bracket comes before it
	hasEmptyCell bool
}

// A lineStart says with which cell of the input a line starts.
type lineStart struct{ number, cell int32 }

type splitter struct {
	text         *source.Text
	hasOneColumn bool // so one cell is a row

	pieces     []piece
	cells      []int32
	lines      []lineStart
	emptyRow   dividerRun // the longest that is alone on its line, such as ,,,
	barredRule piece      // the last rule with bars in it, such as |--|--|

	piece         piece
	dividers      dividerRun // since the last word or bracket
	hasSemicolons bool       // between the piece's cells
	last          tokenKind  // the last word or bracket
	isInner       bool       // that is within an inner bracket, whose piece may go on in the next line
	depth         int        // how many square brackets are open
	opened        int        // how many cells of the input come before the last opening bracket
}

type dividerRun struct {
	line, dividers int
	divider        byte
}

func (s *splitter) split() error {
	// Room for the most that may come costs less than growing, for unused pages take no memory.
	most := s.text.Size()/2 + 1
	s.cells, s.pieces = make([]int32, 0, min(most, maxCells)), make([]piece, 0, min(most, maxPieces))
	var brackets source.Brackets
	tableLines := 0 // how many lines in a row have a bar
	for number, line := range s.text.Lines() {
		if tableLines++; bytes.IndexByte(line, '|') < 0 {
			tableLines = 0
		}
		var err error
		switch {
		case len(bytes.TrimLeft(line, " ")) == 0:
			s.piece.afterGap = s.piece.afterGap || !s.isInner
		case tableLines == 2 && isMarkdownRule(line):
			s.barredRule = piece{line: number, text: line}
		case !isRule(line):
			before := len(s.pieces)
			err = s.splitLine(number, line)
			if s.isInner || slices.ContainsFunc(s.pieces[before:], func(p piece) bool { return p.isRow }) {
				brackets.AddData(number, line)
			} else {
				brackets.AddText(number, line)
			}
		case bytes.ContainsAny(line, "|│"):
			s.barredRule = piece{line: number, text: line}
		}
		if err != nil {
			return s.text.Errorf(number, "%w", err)
		}
	}
	return brackets.End(s.text.Source)
}

func (s *splitter) splitLine(number int, line []byte) error {
	if !s.isInner {
		s.piece.line = number
	}
	s.dividers = dividerRun{}
	start := line
	for len(line) > 0 {
		kind, token, rest := cutToken(line)
		s.piece.text, line = start[:len(start)-len(line)], rest
		if s.endsPiece(kind, token) {
			if err := s.endPiece(); err != nil {
				return err
			}
			s.piece.line, start = number, rest
		} else if kind == divider {
			s.addDivider(number, token[0])
		}
		if err := s.addToken(number, kind, token); err != nil {
			return err
		}
	}
	if s.piece.text = start; s.isInner && s.piece.unknown == nil {
		return nil
	}
	if s.isEmpty() && s.dividers.dividers > s.emptyRow.dividers {
		s.emptyRow = s.dividers
	}
	return s.endPiece()
}

func (s *splitter) isEmpty() bool { return s.piece.cells == nil && s.piece.unknown == nil }

// endsPiece reports whether the piece ends before a token.
func (s *splitter) endsPiece(kind tokenKind, token []byte) bool {
	switch {
	case kind == opening: // [[ and ], [
		return s.last != word
	case kind == closing: // ]]
		return s.last == closing
	case token[0] == ';': // 1 4 7; 6 9 2, unlike 1;4;7
		return len(s.piece.cells) > 1 && !s.hasSemicolons
	}
	return s.piece.unknown != nil && len(s.piece.text) > source.MaxOtherText // the limit will refuse it
}

func (s *splitter) addDivider(number int, divider byte) {
	if divider == '\t' && s.dividers.divider == ',' { // it only pads
		return
	}
	if divider != s.dividers.divider {
		s.dividers = dividerRun{line: number, divider: divider}
	}
	s.dividers.dividers++
	isIndent := divider == '\t' && (s.isEmpty() || s.isInner)
	if s.dividers.dividers > 1 && !isIndent || s.isEmpty() && (divider == ',' || divider == ';') { // 1,,7 and ,4,7
		s.piece.hasEmptyCell = true
	}
	s.hasSemicolons = s.hasSemicolons || divider == ';'
}

func (s *splitter) addToken(number int, kind tokenKind, token []byte) (err error) {
	switch kind {
	case space, divider:
		return nil
	case word:
		err = s.addWord(number, token)
	default:
		s.isInner = kind == opening && s.last != word
		s.piece.afterGap = s.piece.afterGap || kind == closing && s.last == closing
		if kind == opening {
			s.opened = len(s.cells)
		} else if inside := len(s.cells) - s.opened; inside > 1 && inside <= len(s.piece.cells) {
			s.piece.listed = int32(inside)
		}
		if token[0] == '[' {
			s.depth++
		} else if token[0] == ']' && s.depth > 0 {
			s.depth--
		}
	}
	s.last, s.dividers = kind, dividerRun{}
	return err
}

func (s *splitter) addWord(number int, word []byte) error {
	p := &s.piece
	step, isCell := parseCell(word)
	switch {
	case s.depth > 0 && p.unknown == nil && string(word) == "...":
		return errShortened
	case !isCell && p.line < number:
		return errNoCell(word)
	case !isCell && p.unknown == nil:
		p.unknown, p.cells = word, nil
		return nil
	case !isCell:
		p.cells = nil
		return nil
	case len(s.cells) == maxCells:
		return errTooLarge
	case p.cells == nil:
		p.first = len(s.cells)
	}
	followsText := p.cells == nil && (p.unknown != nil || len(s.pieces) == 0 || !s.pieces[len(s.pieces)-1].isRow)
	if followsText || int(s.lines[len(s.lines)-1].number) != number {
		s.lines = append(s.lines, lineStart{int32(number), int32(len(s.cells))})
	}
	s.cells = append(s.cells, step)
	p.cells = s.cells[p.first:]
	return nil
}

func errNoCell(word []byte) error {
	return fmt.Errorf("%s is no cell of a matrix, which is a whole number, or x or . for no step",
		quote.Word(string(word)))
}

func (s *splitter) endPiece() error {
	s.isInner, s.hasSemicolons = false, false
	if s.isEmpty() {
		s.piece.hasEmptyCell = false
		return nil
	}
	if len(s.pieces) == maxPieces {
		return errTooLarge
	}
	p := s.piece
	s.piece = piece{}
	p.isRow = p.unknown == nil && (len(p.cells) > 1 || s.hasOneColumn)
	s.pieces = append(s.pieces, p)
	if p.isRow {
		return nil
	}
	return s.text.CountOther(p.text)
}
