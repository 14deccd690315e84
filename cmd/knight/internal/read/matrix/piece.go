package matrix

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/quote"
)

// This file cuts the input into pieces, each of which is a row or text. Its grammar is
//
//	input = { piece | rule | empty line }
//	piece = list | part | line
//	list  = a bracket that follows a bracket, and its cells   the [6, 9, 2] of [[1, 4, 7], [6, 9, 2]]
//	part  = two cells or more, and a semicolon                the 1 4 7; of 1 4 7; 6 9 2
//	line  = what is left of a line                            1 4 7, or 1;4;7, or Solution 1:
//
// Only a list may go on in the next line. Two closing brackets end a board, as an empty line does.
// A piece is a row if it has two cells or more, and no other word.

// The limits for the whole input.
const maxCells, maxPieces = 4_000_000, 1_100_000

var (
	errTooLarge = errors.New("a matrix may have at most 1,000,000 cells, " +
		"and an input 4,000,000 cells or 1,100,000 rows")
	errEmptyCell = errors.New("the row has an empty cell; write . for a square with no step")
	errShortened = errors.New("the dots stand for cells that were left out, as numpy does in a large array; " +
		`print it whole, as with np.savetxt(sys.stdout, board, fmt="%d")`)
)

// A piece is a row, or text.
type piece struct {
	line    int     // where it starts
	text    []byte  // its part of its last line
	unknown []byte  // its first word that is no cell
	cells   []int32 // after its last unknown word
	first   int     // how many cells of the input come before those

	listed        int32 // how many of its cells one pair of brackets holds, if that is two or more
	isRow         bool
	afterGap      bool // an empty line or the end of an outer bracket comes before it
	hasEmptyCell  bool
	hasSemicolons bool // between its cells
}

func (p *piece) isEmpty() bool { return p.cells == nil && p.unknown == nil }

// A lineStart says with which cell of the input a line starts.
type lineStart struct{ number, cell int32 }

// A splitter cuts an input into pieces.
type splitter struct {
	text         *source.Text
	hasOneColumn bool // so one cell is a row

	pieces []piece
	cells  []int32 // of all pieces
	lines  []lineStart

	piece    piece // the one that is being read
	nesting  nesting
	dividers dividers
	rules    rules
}

func (s *splitter) split() error {
	// Room for the most that may come costs less than growing, for unused pages take no memory.
	most := s.text.Size()/2 + 1
	s.cells = make([]int32, 0, min(most, maxCells))
	s.pieces = make([]piece, 0, min(most, maxPieces))

	var unclosed source.Brackets
	for number, line := range s.text.Lines() {
		if s.rules.take(number, line) {
			continue
		}
		if len(bytes.TrimLeft(line, " ")) == 0 {
			s.piece.afterGap = s.piece.afterGap || !s.nesting.isInList
			continue
		}
		before := len(s.pieces)
		if err := s.splitLine(number, line); err != nil {
			return s.text.Errorf(number, "%w", err)
		}
		hasRow := slices.ContainsFunc(s.pieces[before:], func(p piece) bool { return p.isRow })
		if hasRow || s.nesting.isInList {
			unclosed.AddData(number, line)
		} else {
			unclosed.AddText(number, line)
		}
	}
	return unclosed.End(s.text.Source)
}

func (s *splitter) splitLine(number int, line []byte) error {
	if !s.nesting.isInList {
		s.piece.line = number
	}
	s.dividers.endRun()
	start := line // of the piece
	for len(line) > 0 {
		kind, token, rest := cutToken(line)
		s.piece.text = start[:len(start)-len(line)]
		line = rest
		if s.endsPiece(kind, token) {
			if err := s.endPiece(); err != nil {
				return err
			}
			s.piece.line, start = number, rest
		} else if kind == divider {
			s.addDivider(number, token[0])
		}
		switch kind {
		case opening, closing:
			s.addBracket(kind, token[0])
		case word:
			if err := s.addWord(number, token); err != nil {
				return err
			}
		}
	}
	s.piece.text = start
	if s.nesting.isInList && s.piece.unknown == nil {
		return nil
	}
	if s.piece.isEmpty() {
		s.dividers.endEmptyRow()
	}
	return s.endPiece()
}

// endsPiece reports whether the piece ends before a token.
func (s *splitter) endsPiece(kind tokenKind, token []byte) bool {
	switch {
	case kind == opening || kind == closing:
		return s.nesting.startsList(kind) || s.nesting.endsBoard(kind)
	case token[0] == ';': // 1 4 7; 6 9 2, unlike 1;4;7
		return len(s.piece.cells) > 1 && !s.piece.hasSemicolons
	}
	return s.piece.unknown != nil && len(s.piece.text) > source.MaxOtherText // the limit will refuse it
}

func (s *splitter) addDivider(number int, divider byte) {
	p := &s.piece
	isRepeated := s.dividers.add(number, divider)
	isIndent := divider == '\t' && (p.isEmpty() || s.nesting.isInList)
	isFirst := p.isEmpty() && (divider == ',' || divider == ';')
	if isRepeated && !isIndent || isFirst { // 1,,7 and ,4,7
		p.hasEmptyCell = true
	}
	if divider == ';' {
		p.hasSemicolons = true
	}
}

func (s *splitter) addBracket(kind tokenKind, bracket byte) {
	p := &s.piece
	if s.nesting.endsBoard(kind) {
		p.afterGap = true
	}
	if inside := len(s.cells) - s.nesting.cellsBefore; kind == closing && 1 < inside && inside <= len(p.cells) {
		p.listed = int32(inside)
	}
	s.nesting.addBracket(kind, bracket, len(s.cells))
	s.dividers.endRun()
}

func (s *splitter) addWord(number int, word []byte) error {
	s.nesting.addWord()
	s.dividers.endRun()
	p := &s.piece
	step, isCell := parseCell(word)
	switch {
	case string(word) == "..." && s.nesting.depth > 0 && p.unknown == nil:
		return errShortened
	case isCell:
		return s.addCell(number, step)
	case p.line < number: // in a list of several lines
		return errNoCell(word)
	}
	if p.unknown == nil {
		p.unknown = word
	}
	p.cells = nil
	return nil
}

func (s *splitter) addCell(number int, step int32) error {
	if len(s.cells) == maxCells {
		return errTooLarge
	}
	p := &s.piece
	if p.cells == nil {
		p.first = len(s.cells)
	}
	// A message counts the cells of a line from its start or, after a prompt, from there.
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
	s.nesting.endPiece()
	if s.piece.isEmpty() {
		s.piece.hasEmptyCell, s.piece.hasSemicolons = false, false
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
